//! Measures the tables in the docs and the README's chart, and writes them in place: `just figures`.
//! The times are those of `maxtile bench`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use maxtile_boards::generate::Family;
use maxtile_core::Limits;
use maxtile_study::compare::{Comparison, Lineup, view};
use serde_json::Value;

use crate::repository;

const FAMILIES: [Family; 4] = [Family::Dense, Family::FewValues, Family::Skewed, Family::Sparse];

/// One run of `maxtile bench` on all four families.
struct Bench {
    command: String,
    rows: Vec<Value>,
}

impl Bench {
    fn run(maxtile: &Path, flags: &str) -> Bench {
        let families = FAMILIES.map(Family::name).join(",");
        let command = format!("bench --family {families} {flags} --timeout 60");
        let mut maxtile = Command::new(maxtile);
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
            "docs/performance.md",
            name,
            &format!("{table}\n```sh\nmaxtile {}\n```\n", self.command),
        );
    }
}

/// Three significant digits.
pub(crate) fn figure(value: f64) -> String {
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

/// Replaces what stands between `<!-- name -->` and the next `<!-- end -->`.
fn rewrite(page: &str, name: &str, table: &str) {
    let (path, marker) = (repository::path(page), format!("<!-- {name} -->\n"));
    let text = fs::read_to_string(&path).expect("the page exists");
    let (before, rest) = text.split_once(&marker).expect("the page has the marker");
    let (_, after) = rest.split_once("<!-- end -->").expect("the marker has an end");
    fs::write(&path, format!("{before}{marker}{table}<!-- end -->{after}"))
        .expect("the page is writable");
    println!("{table}");
}

fn ladder() {
    let boards = FAMILIES.map(|family| family.board(1, 0, 20));
    let compare =
        |board| Lineup::default().compare(board, &Limits::moves(10), Duration::MAX, &|| false);
    let comparisons = boards.each_ref().map(compare);
    assert!(comparisons.iter().all(Comparison::agrees));
    let chart = view::time_chart("One dense 20×20 board, ten moves (log scale)", &comparisons[0]);
    fs::write(repository::path("docs/chart.svg"), chart).expect("the chart is writable");

    let rows = comparisons[0].ladder.iter().enumerate().map(|(rung, row)| {
        let seconds: f64 =
            comparisons.iter().map(|each| each.ladder[rung].elapsed.as_secs_f64()).sum();
        vec![row.label.clone(), figure(1e3 * seconds / boards.len() as f64)]
    });
    rewrite("docs/performance.md", "ladder", &table(&["rules", "ms"], rows));
}

fn solvers(maxtile: &Path) {
    let labels =
        Vec::from_iter(maxtile_registry::with_kernels().into_iter().map(|(label, _)| label));
    let is_fast = |label: &&str| !["rotate", "table", "memo", "lookahead/plain"].contains(label);
    let fast = Vec::from_iter(labels.iter().map(String::as_str).filter(is_fast));
    let mut bench =
        Bench::run(maxtile, &format!("--side 20 --moves 5,10 --solver {}", labels.join(",")));
    let deep = Bench::run(maxtile, &format!("--side 20 --moves 14 --solver {}", fast.join(",")));
    bench.command += &format!("\nmaxtile {}", deep.command);
    bench.rows.extend(deep.rows);

    let time = |label: &str, moves: u8| -> f64 {
        bench.milliseconds(|row| row["solver"] == label && row["moves"] == moves)
    };
    let rows = labels.iter().map(|label| {
        let cells = [5, 10, 14].into_iter().flat_map(|moves| {
            let ratio = time(label, moves) / time(maxtile_registry::DEFAULT.name(), moves);
            let was_timed = moves < 14 || is_fast(&label.as_str());
            [figure(time(label, moves)), format!("{}×", figure(ratio))]
                .map(|cell| if was_timed { cell } else { String::new() })
        });
        std::iter::once(format!("`{label}`")).chain(cells).collect()
    });
    let header = ["solver", "K = 5, ms", "ratio", "K = 10, ms", "ratio", "K = 14, ms", "ratio"];
    bench.publish("solvers", &table(&header, rows));

    // The README's table keeps its words, and gets its last two cells anew.
    let readme = repository::read("README.md");
    let rows = maxtile_registry::ALL.iter().map(|solver| {
        let (name, start) = (solver.name(), format!("| [`{}`]", solver.name()));
        let row = readme.lines().find(|line| line.starts_with(&start)).expect("it has a row");
        let words = row.split('|').skip(1).take(2).map(|cell| cell.trim().to_owned());
        let deep = if is_fast(&name) { figure(time(name, 14)) } else { String::new() };
        words.chain([figure(time(name, 10)), deep]).collect()
    });
    let table = table(&["solver and source", "idea", "K = 10, ms", "K = 14, ms"], rows);
    rewrite("README.md", "solvers", &table.replacen("|--:", "|---", 1));
}

/// The default's time against `field`, which is `moves` or `side`.
fn growth(maxtile: &Path, field: &str, heading: &str, flags: &str) {
    let bench = Bench::run(maxtile, &format!("{flags} --boards 8 --solver simd"));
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

pub(crate) fn run(maxtile: &Path) {
    ladder();
    solvers(maxtile);
    growth(maxtile, "moves", "K", "--side 20 --moves 5,8,10,12,14,16");
    growth(maxtile, "side", "N", "--side 4,8,12,16,20 --moves 10");
}
