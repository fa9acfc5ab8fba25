use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::*;

fn results(rows: &[(&str, u8, Status, &[f64])]) -> Results {
    let measurements = rows.iter().map(|&(solver, moves, status, samples)| {
        let workload = Workload::generated("dense", 4, moves);
        Measurement { samples: samples.to_vec(), ..Measurement::new(solver, workload, status) }
    });
    Results { measurements: measurements.collect(), ..Results::new(String::new(), 1, 2) }
}

fn places(rounds: &[&[f64]]) -> Vec<usize> {
    let rows = ["a", "b", "c", "d"].into_iter().zip(rounds);
    let rows: Vec<_> = rows.map(|(name, &samples)| (name, 5, Status::Ok, samples)).collect();
    results(&rows).standings().iter().map(|standing| standing.place.unwrap()).collect()
}

#[test]
fn a_change_is_real_only_beyond_the_noise() {
    let is_real = |old: &[f64], new: &[f64]| {
        let new = results(&[("a", 5, Status::Ok, new)]);
        new.change(&new.measurements[0], &results(&[("a", 5, Status::Ok, old)])).unwrap().real
    };
    assert!(is_real(&[1.0, 1.0, 1.1], &[1.5, 1.5, 1.6]));
    assert!(is_real(&[1.5, 1.5, 1.6], &[1.0, 1.0, 1.1]));
    assert!(!is_real(&[0.5, 1.0, 1.7], &[1.5, 1.5, 1.6]));
    assert!(!is_real(&[1.0, 1.0, 1.0], &[1.05, 1.05, 1.05]));
    assert!(!is_real(&[1.0], &[2.0]));
    assert!(!is_real(&[1.0, 1.0, 1.1], &[1.0, 9.0, 9.0]), "one round was as fast as before");
}

#[test]
fn a_baseline_of_another_seed_gives_no_change() {
    let new = results(&[("a", 5, Status::Ok, &[1.0])]);
    assert!(new.change(&new.measurements[0], &new).is_some());
    for other in [Results { seed: 2, ..new.clone() }, Results { boards: 3, ..new.clone() }] {
        assert_eq!(new.change(&new.measurements[0], &other), None);
    }
}

#[test]
fn contestants_that_cannot_be_told_apart_share_a_place() {
    let (one, two) = (&[0.9, 1.0, 1.1], &[1.9, 2.0, 2.1]);
    assert_eq!(places(&[one, two]), [1, 2]);
    assert_eq!(places(&[one, two, &[2.0, 2.4, 2.5], &[9.0; 3]]), [1, 2, 2, 4]);
    assert_eq!(places(&[&[1.0; 3], &[1.05; 3]]), [1, 1], "steady, but too close");
    assert_eq!(places(&[&[1.0], &[2.0], &[50.0]]), [1, 1, 3], "one round");
    assert_eq!(places(&[&[1.0, 1.0, 80.0, 1.0, 1.0], &[2.0; 5]]), [1, 2], "one stall");
    assert_eq!(places(&[&[1.0, 1.0, 80.0, 3.0, 1.0], &[2.0; 5]]), [1, 1]);
}

#[test]
fn ties_do_not_chain() {
    let (fast, noisy, slow) = (&[0.9, 1.0, 1.1][..], &[1.0, 2.0, 160.0][..], &[4.0, 4.1, 4.2][..]);
    assert_eq!(places(&[fast, noisy, slow]), [1, 1, 2]);
    assert_eq!(places(&[&[1.0; 3], &[1.08; 3], &[1.16; 3], &[1.24; 3]]), [1, 1, 2, 3]);
    let results = results(&[
        ("a", 5, Status::Ok, fast),
        ("b", 5, Status::Ok, noisy),
        ("c", 5, Status::Ok, slow),
    ]);
    let wins = results.measurements.iter().map(|each| results.wins(each));
    assert_eq!(Vec::from_iter(wins), [true, true, false]);
}

#[test]
fn no_noise_makes_a_tie_of_a_threefold_lead() {
    assert_eq!(places(&[&[1.0, 1.0, 40.0], &[14.0, 15.0, 16.0]]), [1, 2]);
}

#[test]
fn a_timeout_loses_and_declining_does_not() {
    let results = results(&[
        ("late", 3, Status::Ok, &[1.0; 3]),
        ("steady", 3, Status::Ok, &[1.0; 3]),
        ("declining", 3, Status::Ok, &[0.5; 3]),
        ("late", 5, Status::Timeout, &[]),
        ("steady", 5, Status::Ok, &[9.0; 3]),
        ("declining", 5, Status::Unsupported, &[]),
    ]);
    let standings = results.standings();
    let standings = standings.iter().map(|row| (row.solver, row.place.unwrap(), row.status));
    assert_eq!(
        Vec::from_iter(standings),
        [("declining", 1, Status::Ok), ("steady", 2, Status::Ok), ("late", 3, Status::Timeout)]
    );
    assert!(!results.wins(&results.measurements[3]) && results.wins(&results.measurements[4]));
}

#[test]
fn one_round_has_no_spread() {
    let results = results(&[("a", 5, Status::Ok, &[1.0]), ("b", 5, Status::Ok, &[1.0, 3.0])]);
    let spreads: Vec<_> = results.measurements.iter().map(Measurement::spread).collect();
    assert_eq!(spreads, [None, Some(0.5)]);
}

#[test]
fn one_wrong_answer_voids_every_time_and_a_timeout_only_its_own() {
    let results = results(&[
        ("wrong", 3, Status::Ok, &[0.5]),
        ("slow", 3, Status::Ok, &[4.0]),
        ("fast", 3, Status::Ok, &[1.0]),
        ("wrong", 5, Status::WrongAnswer, &[]),
        ("slow", 5, Status::Timeout, &[9.0]),
        ("fast", 5, Status::Ok, &[2.0]),
    ]);
    let results = results.without_wrong_times();
    let standings = results.standings();
    let standings: Vec<_> =
        standings.iter().map(|row| (row.solver, row.status, row.ratio.map(f64::round))).collect();
    assert_eq!(
        standings,
        [
            ("fast", Status::Ok, Some(1.0)),
            ("slow", Status::Timeout, Some(4.0)),
            ("wrong", Status::WrongAnswer, None)
        ]
    );
    assert_eq!(results.measurements[4].seconds(), None);
}

#[test]
fn a_stop_ends_the_rounds() {
    // Without moves no search asks whether to stop, and these rounds would never end.
    let plan = Plan { moves: vec![0], rounds: usize::MAX, ..Plan::default() };
    let (asked, is_timing) = (AtomicUsize::new(0), AtomicBool::new(false));
    let stop = || is_timing.load(Ordering::Relaxed) && asked.fetch_add(1, Ordering::Relaxed) > 20;
    let contestants = [Contestant::solver(maxtile_registry::DEFAULT)];
    let results = plan.run([&contestants], &stop, &|_| is_timing.store(true, Ordering::Relaxed));
    assert_eq!(results.unwrap()[0].measurements, []);
}
