//! Holds the guide in `docs/guide` to the source and to real runs. Each block of code or output there
//! follows a comment that says where it comes from. With `GUIDE=overwrite`, the test rewrites them.

mod blocks;
mod terms;

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The file name and the text of each chapter, in the order of the contents.
fn chapters() -> Vec<(String, String)> {
    let contents = read("docs/guide/SUMMARY.md");
    let names = contents.lines().filter_map(|line| line.split_once("](")?.1.strip_suffix(')'));
    names.map(|name| (name.to_owned(), read(&format!("docs/guide/{name}")))).collect()
}

/// `text` with each fenced block made anew from the comment above it.
fn refreshed(text: &str) -> String {
    let (mut fresh, mut lines) = (String::new(), text.lines());
    while let Some(line) = lines.next() {
        assert!(!["```text", "```rust"].contains(&line), "a block has no source, after:\n{fresh}");
        fresh += &format!("{line}\n");
        if let Some(comment) = line.strip_prefix("<!-- ").and_then(|rest| rest.strip_suffix(" -->"))
        {
            assert!(
                lines.next().is_some_and(|line| line.starts_with("```")),
                "{line} has no block"
            );
            lines.find(|&line| line == "```");
            fresh += &blocks::make(comment).unwrap_or_else(|error| panic!("{line}: {error}"));
        }
    }
    fresh
}

#[test]
fn every_block_is_what_the_source_or_a_run_gives() {
    for (name, text) in chapters() {
        let fresh = refreshed(&text);
        if std::env::var_os("GUIDE").is_some_and(|wish| wish == "overwrite") {
            fs::write(root().join("docs/guide").join(name), fresh).unwrap();
        } else {
            let drifted = text.lines().zip(fresh.lines()).find(|(old, new)| old != new);
            assert!(text == fresh, "{name} has drifted, and `just guide` mends it: {drifted:#?}");
        }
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
fn every_chapter_has_a_live_figure_and_something_to_try() {
    let chapters = chapters();
    for pair in chapters.windows(2) {
        let [(name, text), (next, _)] = pair else { unreachable!() };
        assert!((1..=2).contains(&text.matches("<!-- live ").count()), "{name}");
        assert!(text.contains("\n## Try it\n"), "{name}");
        assert!(text.trim_end().ends_with(&format!("]({next})")), "{name} does not lead on");
    }
    assert_eq!(chapters.len(), fs::read_dir(root().join("docs/guide")).unwrap().count() - 1);
}

#[test]
fn a_live_figure_is_drawn_whatever_tiles_the_reader_picks() {
    let text = String::from_iter(chapters().into_iter().map(|(_, text)| text));
    let figures =
        text.lines().filter_map(|line| line.strip_prefix("<!-- live ")?.strip_suffix(" -->"));
    let shortcuts = maxtile_mistakes::shortcuts().map(|each| {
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
            let data = crate::figures::draw(&changed)
                .unwrap_or_else(|error| panic!("{changed}: {error}"))
                .data();
            assert_ne!(data["solvers"][0]["stages"], serde_json::json!([]), "{changed}");
        }
    }
}

#[test]
fn every_stage_of_every_solver_names_code_that_is_there() {
    let board = "2 2 . 2 / 4 . . 4 / . . . 8 / . . . .".replace('.', "0").parse().unwrap();
    for (label, solver) in maxtile_solvers::with_kernels() {
        let directions = maxtile_core::Direction::ALL.into_iter();
        for stage in directions.flat_map(|direction| solver.play_in_stages(&board, direction)) {
            let (source, starts) =
                stage.code.unwrap_or_else(|| panic!("{label}: {}", stage.caption));
            assert_eq!(source.text, read(&format!("crates/{}", source.path)));
            for start in starts {
                let lines = maxtile_report::data::excerpt(source.text, start);
                assert!(lines.is_some(), "{} has no `{start}`", source.path);
            }
        }
    }
}
