//! Measures the tables in the docs and the README's chart, and writes them in place: `just figures`.
//! The times are those of `maxtile bench`, in the binary that is the first argument.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use maxtile_core::{Board, Limits};
use maxtile_fuzz::Family;
use maxtile_measure::{Comparison, Lineup, Row};
use maxtile_memo::{Memo, Technique};
use serde_json::Value;

const FAMILIES: [Family; 4] = [Family::Dense, Family::FewValues, Family::Skewed, Family::Sparse];

/// One run of `maxtile bench` on all four families.
struct Bench {
    command: String,
    rows: Vec<Value>,
}

impl Bench {
    fn run(flags: &str) -> Bench {
        let families = FAMILIES.map(Family::name).join(",");
        let command = format!("bench --family {families} {flags} --timeout 60");
        let mut maxtile = Command::new(std::env::args_os().nth(1).expect("a binary is named"));
        maxtile.args(command.split(' ')).arg("--json").stderr(Stdio::inherit());
        let output = maxtile.output().expect("the binary runs");
        assert!(output.status.success(), "{command} failed");
        let rows = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        Bench { command, rows: rows.map(|row| row.expect("it prints JSON")).collect() }
    }

    /// For one board: the mean over the rows that `is_wanted` picks.
    fn milliseconds(&self, is_wanted: impl Fn(&Value) -> bool) -> f64 {
        let rows = self.rows.iter().filter(|row| is_wanted(row));
        let times = Vec::from_iter(rows.map(|row| row["seconds"].as_f64().expect("it finished")));
        1e3 * times.iter().sum::<f64>() / times.len() as f64
    }

    /// Puts a table on the performance page, with the command that measured it.
    fn publish(&self, name: &str, table: &str) {
        rewrite(
            "performance.md",
            name,
            &format!("{table}\n```sh\nmaxtile {}\n```\n", self.command),
        );
    }
}

fn figure(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).max(0.0) as usize;
    format!("{value:.decimals$}")
}

fn table(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let line = |cells: &[String]| -> String { format!("| {} |\n", cells.join(" | ")) };
    let header: Vec<String> = header.iter().map(|&cell| cell.to_owned()).collect();
    format!(
        "{}|---{}|\n{}",
        line(&header),
        "|--:".repeat(header.len() - 1),
        rows.map(|row| line(&row)).collect::<String>()
    )
}

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs")
}

/// Replaces what stands between `<!-- name -->` and the next `<!-- end -->`.
fn rewrite(page: &str, name: &str, table: &str) {
    let (path, marker) = (docs().join(page), format!("<!-- {name} -->\n"));
    let text = fs::read_to_string(&path).expect("the page exists");
    let (before, rest) = text.split_once(&marker).expect("the page has the marker");
    let (_, after) = rest.split_once("<!-- end -->").expect("the marker has an end");
    fs::write(&path, format!("{before}{marker}{table}<!-- end -->{after}"))
        .expect("the page is writable");
    println!("{table}");
}

fn ladder() {
    let boards = FAMILIES.map(|family| family.board(1, 0, 20));
    let compare = |lineup: &Lineup<'_>, board: &Board| -> Comparison {
        lineup.compare(board, &Limits::moves(10), Duration::MAX, &|| false)
    };
    let comparisons = boards.each_ref().map(|board| compare(&Lineup::default(), board));
    assert!(comparisons.iter().all(Comparison::agrees));
    let chart = maxtile_report::html::time_chart(
        "One dense 20×20 board, ten moves (log scale)",
        &comparisons[0],
    );
    fs::write(docs().join("chart.svg"), chart).expect("the chart is writable");

    let mean = |rung: usize, of: fn(&Row) -> f64| -> f64 {
        comparisons.iter().map(|each| of(&each.ladder[rung])).sum::<f64>() / boards.len() as f64
    };
    let slides = |memo: Memo| -> f64 {
        let alone = Lineup::only(vec![(String::new(), &memo)]);
        boards.iter().map(|board| compare(&alone, board).solvers[0].counts.slides as f64).sum()
    };
    let with_all = slides(Memo::ALL);
    let rows = comparisons[0].ladder.iter().enumerate().map(|(rung, row)| {
        let without = |technique: Technique| -> String {
            format!("{:.2}×", slides(Memo::ALL.without(technique)) / with_all)
        };
        vec![
            row.label.clone(),
            format!("{:.0}", mean(rung, |row| row.counts.slides as f64)),
            figure(mean(rung, |row| 1e3 * row.elapsed.as_secs_f64())),
            rung.checked_sub(1).map_or(String::new(), |index| without(Technique::ALL[index])),
        ]
    });
    rewrite(
        "algorithms.md",
        "ladder",
        &table(&["rung", "slides", "ms", "slides with all but this"], rows),
    );
}

fn solvers() {
    let labels =
        Vec::from_iter(maxtile_solvers::with_kernels().into_iter().map(|(label, _)| label));
    let bench = Bench::run(&format!("--side 20 --moves 5,10 --solver {}", labels.join(",")));
    let time = |label: &str, moves: u8| -> f64 {
        bench.milliseconds(|row| row["solver"] == label && row["moves"] == moves)
    };
    let rows = labels.iter().map(|label| {
        let cells = [5, 10].into_iter().flat_map(|moves| {
            let ratio = time(label, moves) / time(maxtile_solvers::DEFAULT.name(), moves);
            [figure(time(label, moves)), format!("{}×", figure(ratio))]
        });
        std::iter::once(format!("`{label}`")).chain(cells).collect()
    });
    bench
        .publish("solvers", &table(&["solver", "K = 5, ms", "ratio", "K = 10, ms", "ratio"], rows));
}

/// The default's time against `field`, which is `moves` or `side`.
fn growth(field: &str, heading: &str, flags: &str) {
    let bench = Bench::run(&format!("{flags} --boards 8 --solver simd"));
    let header: Vec<&str> = std::iter::once(heading).chain(FAMILIES.map(Family::name)).collect();
    let of_one_family = bench.rows.iter().filter(|row| row["family"] == FAMILIES[0].name());
    let rows = of_one_family.map(|first| {
        let times = FAMILIES.map(|family| {
            bench.milliseconds(|row| row["family"] == family.name() && row[field] == first[field])
        });
        std::iter::once(first[field].to_string()).chain(times.map(figure)).collect()
    });
    bench.publish(field, &table(&header, rows));
}

fn main() {
    ladder();
    solvers();
    growth("moves", "K", "--side 20 --moves 5,8,10,12,14,16");
    growth("side", "N", "--side 4,8,12,16,20 --moves 10");
}
