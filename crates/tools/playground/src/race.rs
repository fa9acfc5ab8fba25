//! All solvers on the same boards, which grow harder.

use maxtile_bench::race::{Checked, Race};
use maxtile_bench::{Workload, view};
use serde_json::json;

use crate::boards::Series;
use crate::host;
use crate::request::{self, Reply};

const BOARDS_IN_A_WORKLOAD: u64 = 5;

/// The moves of the race over sides, unless fewer were asked for. Every solver finishes it.
const FEW_MOVES: u8 = 5;

/// First more and more moves on boards of one side, and then longer and longer sides.
pub(crate) fn run(series: &Series) -> Reply {
    let mut checked = Checked::default();
    race(
        "moves",
        (1..=series.moves).map(|moves| Series { moves, ..series.clone() }),
        &mut checked,
    )?;
    let moves = series.moves.min(FEW_MOVES);
    let by_side = [2, 3, 4, 6, 8, 12, 16, 20].map(|side| Series { side, moves, ..series.clone() });
    race("side", by_side.into_iter(), &mut checked)?;
    Ok(json!(checked))
}

/// Runs the workloads, and tells the page how things stand after each.
fn race(
    across: &str,
    workloads: impl Iterator<Item = Series>,
    checked: &mut Checked,
) -> Result<(), String> {
    let mut race = Race::default();
    for series in workloads {
        let boards = (0..BOARDS_IN_A_WORKLOAD).map(|index| series.board(index));
        let workload = Workload::generated(&series.family, series.side, series.moves);
        race.run(
            workload,
            boards.collect::<Result<_, _>>()?,
            request::limits(series.moves),
            checked,
        )?;
        let latest = race.results.by_workload().last().unwrap_or_default();
        host::progress(&json!({
            "across": across,
            "side": series.side,
            "moves": series.moves,
            "times": Vec::from_iter(latest.iter().map(|each| json!([each.solver, each.seconds()]))),
            "standing": view::race(&race.results),
            "checked": checked,
        }));
        if race.is_over() {
            break;
        }
    }
    Ok(())
}
