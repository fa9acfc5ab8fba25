//! The guide against the source and against real runs.

use maxtile_study::stages::excerpt;

use super::*;

#[test]
fn every_block_is_what_the_source_or_a_run_gives() {
    for (name, text) in chapters() {
        let fresh = refreshed(&text);
        let drifted = text.lines().zip(fresh.lines()).find(|(old, new)| old != new);
        assert!(text == fresh, "{name} has drifted, and `just guide` mends it: {drifted:#?}");
    }
}

#[test]
fn a_block_that_has_drifted_is_made_anew() {
    let page =
        |block: &str| format!("<!-- run pext word=10 mask=01 -->\n```text\n{block}\n```\nOn.\n");
    let fresh = refreshed(&page("stale"));
    assert!(fresh.ends_with("  PEXT    0  0\n```\nOn.\n") && !fresh.contains("stale"), "{fresh}");
}

#[test]
fn a_live_figure_is_drawn_whatever_tiles_the_reader_picks() {
    let text = String::from_iter(chapters().into_iter().map(|(_, text)| text));
    let figures =
        text.lines().filter_map(|line| line.strip_prefix("<!-- live ")?.strip_suffix(" -->"));
    let shortcuts = maxtile_fuzz::programs::mistakes::shortcuts().map(|each| {
        format!("shortcut shortcut={} board=0.0.0-0.0.0-0.0.0 moves=6", each.model.name())
    });
    for figure in figures.map(str::to_owned).chain(shortcuts) {
        for tiles in [&[0][..], &[1024], &[2, 0, 0, 0, 0], &[2, 1024, 2, 0, 512]] {
            let mut tiles = tiles.iter().cycle().map(u64::to_string);
            let settings = figure.split(' ').map(|setting| match setting.split_once('=') {
                Some((name @ ("board" | "lines"), rows)) => {
                    let row = |row: &str| {
                        Vec::from_iter(tiles.by_ref().take(row.split('.').count())).join(".")
                    };
                    format!("{name}={}", Vec::from_iter(rows.split('-').map(row)).join("-"))
                }
                _ => setting.to_owned(),
            });
            let changed = Vec::from_iter(settings).join(" ");
            let data = maxtile_playground::figures::draw(&changed)
                .unwrap_or_else(|error| panic!("{changed}: {error}"))
                .data();
            assert_ne!(data["solvers"][0]["stages"], serde_json::json!([]), "{changed}");
        }
    }
}

#[test]
fn every_stage_of_every_solver_names_code_that_is_there() {
    let board = "2 2 . 2 / 4 . . 4 / . . . 8 / . . . .".replace('.', "0").parse().unwrap();
    for (label, solver) in maxtile_registry::with_kernels() {
        let directions = maxtile_core::Direction::ALL.into_iter();
        for stage in directions.flat_map(|direction| solver.play_in_stages(&board, direction)) {
            let (source, starts) =
                stage.code.unwrap_or_else(|| panic!("{label}: {}", stage.caption));
            assert_eq!(source.text, read(&format!("crates/solvers/{}", source.path)));
            for start in starts {
                let lines = excerpt::lines(source.text, start);
                assert!(lines.is_some(), "{} has no `{start}`", source.path);
            }
        }
    }
}
