use std::sync::atomic::{AtomicUsize, Ordering};

use maxtile_fuzz::Family;

use super::*;

fn results(rows: &[(&str, u8, Status, &[f64])]) -> Results {
    let measurements = rows.iter().map(|&(solver, moves, status, samples)| {
        let workload = Workload::generated(Family::Dense, 4, moves);
        Measurement { samples: samples.to_vec(), ..Measurement::new(solver, workload, status) }
    });
    Results { measurements: measurements.collect(), ..Results::new(1, 2) }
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
        new.measurements[0].change_from(&results(&[("a", 5, Status::Ok, old)])).unwrap().real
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
    assert_eq!(places(&[one, two, &[1.0, 3.0, 3.0]]), [1, 1, 1], "the last overlaps the first");
    assert_eq!(places(&[&[1.0], &[2.0], &[50.0]]), [1, 1, 3], "one round");
    let stalled_once = [vec![1.0; 19], vec![80.0]].concat();
    assert_eq!(places(&[&stalled_once, &[2.0; 20]]), [1, 2]);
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
    let asked = AtomicUsize::new(0);
    let stop = || asked.fetch_add(1, Ordering::Relaxed) > 20;
    let contestants = [Contestant::solver(maxtile_solvers::DEFAULT, None)];
    assert_eq!(plan.run(&contestants, &stop, &|_| {}).unwrap().measurements, []);
}
