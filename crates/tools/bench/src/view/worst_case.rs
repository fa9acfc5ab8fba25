//! Each contestant's slowest board beside its typical one. A judge's time limit is about the first.

use maxtile_boards::text::printable;
use maxtile_render::table::{Table, or_none};
use maxtile_render::units;
use maxtile_render::words::listed;

use super::winners::{depth, size};
use crate::measurement::{Measurement, Status, median};
use crate::results::Results;
use crate::verdict::Time;
use crate::workload::SLOW;

/// The boards of all families, at one side and depth.
pub(super) struct WorstCase<'a> {
    side: usize,
    moves: u8,
    has_slow_family: bool,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    solver: &'a str,
    /// The median over the families, without the slow one.
    typical: Option<f64>,
    /// The workload with its slowest board, or one on which it ran out of time.
    worst: &'a Measurement,
}

impl<'a> WorstCase<'a> {
    /// Where the family `slow` is deepest, or else on the hardest boards that somebody finished.
    pub(super) fn of(results: &'a Results) -> Option<WorstCase<'a>> {
        let timed = results.measurements.iter().filter(|each| each.worst_seconds.is_some());
        // A program plays one depth, and its author is the most likely to ask.
        let hardest = timed.map(|each| {
            (
                each.is_program(),
                each.workload.family == SLOW,
                each.workload.side,
                each.workload.moves,
            )
        });
        let (_, has_slow_family, side, moves) = hardest.max()?;
        let row = |solver: &'a str| -> Option<Row<'a>> {
            let here = results
                .of(solver)
                .filter(|each| (each.workload.side, each.workload.moves) == (side, moves));
            let usual = here
                .clone()
                .filter(|each| each.workload.family != SLOW && each.status != Status::Unsupported);
            let typical = usual.map(Measurement::seconds).collect::<Option<_>>().and_then(median);
            let ran = here.filter(|each| each.status == Status::Ok || each.reached_its_limit());
            let worst = ran.max_by_key(|each| each.worst_seconds.unwrap_or(f64::MAX).to_bits())?;
            Some(Row { solver, typical, worst })
        };
        let exact = results.contestants().into_iter().filter(|name| results.is_exact(name));
        let rows = Vec::from_iter(exact.filter_map(row));
        (!rows.is_empty()).then_some(WorstCase { side, moves, has_slow_family, rows })
    }

    pub(super) fn key(&self) -> String {
        let slow = " The family slow holds the slowest boards that are known for the built-in solvers at ten moves, and is not counted as typical.";
        let slow = if self.has_slow_family { slow } else { "" };
        format!(
            "The typical time is the median over the families, and the worst is that of the slowest single board.{slow}"
        )
    }

    pub(super) fn table(&self) -> Table {
        let row = |&Row { solver, typical, worst }: &Row<'_>| -> Vec<String> {
            let late = || format!("over {}", units::seconds(worst.limit));
            vec![
                printable(solver),
                or_none(typical, units::seconds),
                worst.worst_seconds.map_or_else(late, units::seconds),
                or_none(worst.worst_seconds.zip(typical), |(worst, typical)| {
                    units::ratio(worst / typical)
                }),
                or_none(worst.worst_seconds, |_| printable(&worst.workload.family)),
            ]
        };
        Table::new(
            [self.place().as_str(), "typical", "worst", "worst / typical", "its family"],
            self.rows.iter().map(row),
        )
    }

    pub(super) fn sentence(&self) -> Option<String> {
        let time =
            |row: &Row<'_>| Some(Time { seconds: row.worst.worst_seconds?, ..row.worst.time()? });
        let mut timed =
            Vec::from_iter(self.rows.iter().filter_map(|row| Some((row.solver, time(row)?))));
        timed.sort_by_key(|(_, time)| time.seconds.to_bits());
        let best = timed.first().filter(|_| self.rows.len() > 1)?.1;
        let (level, behind): (Vec<_>, Vec<_>) =
            timed.iter().partition(|(_, time)| !best.beats(*time));
        let with_time =
            |&(name, time): &(&str, Time)| format!("{name} ({})", units::seconds(time.seconds));
        let verb = if level.len() == 1 { "has" } else { "tie for" };
        let next =
            behind.first().map(|next| format!(" Next is {}.", with_time(next))).unwrap_or_default();
        Some(printable(&format!(
            "On {}, {} {verb} the best worst case.{next}",
            self.place(),
            listed(level.iter().map(with_time))
        )))
    }

    fn place(&self) -> String {
        format!("{} at {}", size(self.side), depth(self.moves))
    }
}
