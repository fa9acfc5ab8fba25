use serde_json::json;

use super::winners::Map;
use super::*;
use crate::results::Results;

/// Each row has a contestant, a side, the moves, and its rounds.
fn made_up<'a>(rows: impl Iterator<Item = (&'a str, usize, usize, Vec<f64>)>) -> Results {
    let measurements = rows.map(|(solver, side, moves, samples)| {
        json!({"solver": solver, "family": "dense", "side": side, "moves": moves, "status": "ok",
            "samples": samples, "startup_samples": [], "peak_memory": null, "nodes": 100})
    });
    let saved = json!({"format": "maxtile-bench", "version": 1, "cpu": "a CPU", "kernel": "portable",
        "seed": 1, "boards": 2, "measurements": measurements.collect::<Vec<_>>()});
    Results::from_json(&saved.to_string()).unwrap()
}

/// The same rounds on `sides` workloads.
fn results(contestants: &[(&str, &[f64])], sides: usize) -> Results {
    made_up((1..=sides).flat_map(|side| {
        contestants.iter().map(move |&(solver, samples)| (solver, side, 5, samples.to_vec()))
    }))
}

/// Steady rounds on 20×20 boards. Each contestant has a time for one move, for two, and so on.
fn deepening(contestants: &[(&str, &[f64])]) -> Results {
    made_up((0..contestants[0].1.len()).flat_map(|index| {
        contestants.iter().map(move |&(name, times)| (name, 20, index + 1, vec![times[index]; 3]))
    }))
}

#[test]
fn each_change_of_winner_gets_a_sentence() {
    let account = |b: &[f64]| {
        Map::all(&deepening(&[("a", &vec![2.0; b.len()]), ("b", b)]))[0].sentences().concat()
    };
    assert_eq!(account(&[4.0, 2.0, 4.0]), "On 20×20, a wins from K = 1 to K = 3.");
    assert_eq!(account(&[2.0, 2.0]), "On 20×20, a and b tie from K = 1 to K = 2.");
    assert_eq!(
        account(&[4.0, 2.0, 2.0]),
        "On 20×20, a wins from K = 1 to K = 3. b draws level at K = 2."
    );
    assert_eq!(
        account(&[4.0, 2.0, 1.0, 4.0]),
        "On 20×20, a wins from K = 1. b overtakes a at K = 3, after a tie from K = 2. a overtakes b at K = 4."
    );
}

#[test]
fn the_default_does_not_hide_which_of_its_two_solvers_wins() {
    let all = [("lookahead", &[1.0, 4.0][..]), ("sliced", &[2.0, 2.0]), ("simd", &[1.0, 2.1])];
    let text = text(&deepening(&all), None).replace('\n', " ");
    assert!(
        text.contains("lookahead wins from K = 1. sliced overtakes lookahead at K = 2."),
        "{text}"
    );
    assert!(text.contains("It takes 1.00× to 1.05× the winner's time."), "{text}");
    let without_sliced = deepening(&[all[0], all[2]]);
    assert_eq!(
        Map::all(&without_sliced)[0].sentences(),
        ["On 20×20, simd wins from K = 1 to K = 2."]
    );
}

#[test]
fn the_headlines_figure_is_in_the_table_where_the_winner_changes() {
    let text = text(&deepening(&[("a", &[1.0, 1.0, 3.0]), ("b", &[6.0, 4.0, 1.0])]), None);
    let (_, overall) = text.split_once("Overall, ").unwrap();
    let lines = Vec::from_iter(overall.lines().map(|line| Vec::from_iter(line.split_whitespace())));
    assert_eq!(lines[0].join(" "), "a is the fastest. The next, b, takes 2.00× as long.");
    let row = |name: &str| lines[1..].iter().find(|line| line.first() == Some(&name)).unwrap();
    assert_eq!([&row("a")[1..3], &row("b")[1..3]], [["1", "1.00×"], ["2", "2.00×"]]);
}

#[test]
fn the_finding_comes_first_and_the_tables_on_request() {
    let results = results(&[("a", &[4.0; 3]), ("b", &[1.0; 3])], 9);
    let text = text(&results, None);
    let (winners, _) = text.split_once("Overall, b is the fastest.").unwrap();
    assert_eq!(winners.matches("b 4.00×").count(), 9, "{text}");
    assert_eq!(text.matches("memory").count(), 1);
    assert_eq!(detailed_text(&results, None).matches("memory").count(), 10);
    assert_eq!(warnings(&results, None), [""; 0]);
}

#[test]
fn noise_is_shown_and_not_ranked() {
    let results = results(&[("a", &[1.0, 2.0, 3.0]), ("b", &[2.4, 2.5, 2.6])], 4);
    let text = text(&results, None);
    assert!(text.contains("Overall, a and b share first place"), "{text}");
    assert_eq!((text.matches("=1").count(), text.matches("~2.00 s").count()), (2, 4));
    assert!(warnings(&results, None)[0].contains("4 of 8 times, up to ±50%"));
    let page = page(&results, None);
    assert!(page.contains("up to ±50%"));
    assert_eq!(page.matches(r#"class="whisker""#).count(), 2 + 8);
}

#[test]
fn one_round_shows_no_spread() {
    let results = results(&[("a", &[1.0])], 1);
    assert!(!text(&results, None).contains('±') && !page(&results, None).contains('±'));
    assert!(warnings(&results, None)[0].starts_with("fewer than three rounds"));
}

#[test]
fn only_real_changes_are_listed() {
    let old = results(&[("a", &[1.0; 3]), ("b", &[1.0; 3])], 4);
    let new = results(&[("a", &[2.0; 3]), ("b", &[1.01; 3]), ("c", &[9.0; 3])], 4);
    let text = text(&new, Some(&old));
    assert!(text.contains("0 faster, 4 slower, 4 within noise, 4 not in it."), "{text}");
    assert_eq!((text.matches("2.00× slower").count(), text.matches("b on ").count()), (4, 0));
}
