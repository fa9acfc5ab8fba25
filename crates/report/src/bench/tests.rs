use maxtile_measure::bench::Results;
use serde_json::json;

use super::*;

/// The same rounds on `sides` workloads.
fn results(contestants: &[(&str, &[f64])], sides: usize) -> Results {
    let measurements = (1..=sides).flat_map(|side| {
        contestants.iter().map(move |(solver, samples)| {
            json!({"solver": solver, "family": "dense", "side": side, "moves": 5, "status": "ok",
                "samples": samples, "startup_samples": [], "peak_memory": null})
        })
    });
    let saved = json!({"format": "maxtile-bench", "version": 1, "cpu": "a CPU", "kernel": "portable",
        "seed": 1, "boards": 2, "measurements": measurements.collect::<Vec<_>>()});
    Results::from_json(&saved.to_string()).unwrap()
}

#[test]
fn the_finding_comes_first_and_the_tables_on_request() {
    let results = results(&[("a", &[4.0; 3]), ("b", &[1.0; 3])], 9);
    let text = text(&results, None);
    assert!(text.starts_with("b is the fastest. The next, a, takes 4.00× as long.\n"), "{text}");
    assert_eq!(text.matches("memory").count(), 1);
    assert_eq!(detailed_text(&results, None).matches("memory").count(), 10);
    assert_eq!(warnings(&results, None), [""; 0]);
}

#[test]
fn noise_is_shown_and_not_ranked() {
    let results = results(&[("a", &[1.0, 2.0, 3.0]), ("b", &[2.4, 2.5, 2.6])], 4);
    let text = text(&results, None);
    assert!(text.starts_with("a and b share first place"), "{text}");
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
