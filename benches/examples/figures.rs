//! Measures the tables in the docs and the README's chart, and writes them in place: `just figures`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use maxtile_core::{AnySolver, Board, Limits, Probe};
use maxtile_fuzz::Family;
use maxtile_measure::timer::{Case, Timer, lap};
use maxtile_measure::{Comparison, Row};
use maxtile_memo::{Memo, Technique};

const FAMILIES: [Family; 4] = [Family::Dense, Family::FewValues, Family::Skewed, Family::Sparse];

fn boards(side: usize, each: u64) -> Vec<Board> {
    FAMILIES
        .iter()
        .flat_map(|family| (0..each).map(move |index| family.board(1, index, side)))
        .collect()
}

/// Milliseconds for one board, on average, in the fastest round. Rounds go on for two seconds,
/// which outlasts most slow spells of a shared machine.
fn milliseconds(solver: &dyn AnySolver, boards: &[Board], moves: u8) -> f64 {
    let limits = Limits::moves(moves);
    let answer = |board: &Board| maxtile_solvers::DEFAULT.solve(board, &limits).tile();
    let cases = boards.iter().map(|board| Case { board: board.clone(), answer: answer(board) });
    let cases = Vec::from_iter(cases);
    let (mut timer, mut fastest) = (Timer::start(Duration::from_secs(2), &|| false), f64::MAX);
    while timer.check().is_continue() {
        let seconds = lap(solver, &cases, &limits, Duration::MAX, &|| false);
        fastest = fastest.min(seconds.unwrap_or_else(|_| panic!("{} is wrong", solver.name())));
    }
    1e3 * fastest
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

struct Slides(u64);

impl Probe for Slides {
    fn slide(&mut self) {
        self.0 += 1;
    }
}

fn ladder() {
    let boards = boards(20, 1);
    let compare = |board: &Board| -> Comparison {
        Comparison::run(board, &Limits::moves(10), Duration::MAX, &|| false)
    };
    let comparisons: Vec<Comparison> = boards.iter().map(compare).collect();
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
        let mut slides = Slides(0);
        for board in &boards {
            memo.solve_probed(board, &Limits::moves(10), &mut slides);
        }
        slides.0 as f64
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
    let boards = boards(20, 2);
    let fastest = [5, 10].map(|moves| milliseconds(maxtile_solvers::DEFAULT, &boards, moves));
    let rows = maxtile_solvers::with_kernels().into_iter().map(|(label, solver)| {
        let cells = [5, 10].into_iter().zip(fastest).flat_map(|(moves, fastest)| {
            let time = if label == maxtile_solvers::DEFAULT.name() {
                fastest
            } else {
                milliseconds(solver, &boards, moves)
            };
            [figure(time), format!("{}×", figure(time / fastest))]
        });
        std::iter::once(format!("`{label}`")).chain(cells).collect()
    });
    rewrite(
        "performance.md",
        "solvers",
        &table(&["solver", "K = 5, ms", "ratio", "K = 10, ms", "ratio"], rows),
    );
}

fn growth(name: &str, heading: &str, settings: &[(usize, usize, u8)]) {
    let header: Vec<&str> = std::iter::once(heading).chain(FAMILIES.map(Family::name)).collect();
    let rows = settings.iter().map(|&(label, side, moves)| {
        let boards = boards(side, 8);
        let times = boards
            .chunks(8)
            .map(|boards| figure(milliseconds(maxtile_solvers::DEFAULT, boards, moves)));
        std::iter::once(label.to_string()).chain(times).collect()
    });
    rewrite("performance.md", name, &table(&header, rows));
}

fn main() {
    ladder();
    solvers();
    growth("moves", "K", &[5, 8, 10, 12, 14, 16].map(|moves| (moves.into(), 20, moves)));
    growth("sides", "N", &[4, 8, 12, 16, 20].map(|side| (side, side, 10)));
}
