//! Facts about which boards a program fails on.

use maxtile_core::MAX_SIDE;
use maxtile_judge::Fault;

use super::trial::Trial;

/// Fewer passes than this make no pattern.
const ENOUGH: usize = 20;

/// Limits of side and of tile that part the trials with `fault` from the passes.
pub(super) fn limits(trials: &[&Trial], fault: Fault) -> Vec<String> {
    let failures = || trials.iter().filter(|trial| trial.fault == Some(fault));
    let passes = || trials.iter().filter(|trial| trial.passed());
    let count = |test: &dyn Fn(&Trial) -> bool| passes().filter(|trial| test(trial)).count();
    let is_only_fault = failures().count() + passes().count() == trials.len();
    let failed = if is_only_fault { "failed" } else { deed(fault) };
    let sides = || failures().map(|trial| trial.board.side());
    let (Some(shortest), Some(longest)) = (sides().min(), sides().max()) else { return Vec::new() };
    let least_answer = failures().map(|trial| trial.expected).min().unwrap_or_default();

    let mut facts = Vec::new();
    let smaller = count(&|trial| trial.board.side() < shortest);
    let larger = count(&|trial| trial.board.side() > longest);
    if shortest == MAX_SIDE && smaller >= ENOUGH {
        facts.push(format!(
            "It {failed} only at N = {shortest}, and passed {smaller} smaller boards."
        ));
    } else if shortest > 6 && smaller >= ENOUGH {
        facts.push(format!(
            "It {failed} only from N = {shortest} up, and passed {smaller} smaller boards."
        ));
    } else if longest <= 2 && shortest == longest && larger >= ENOUGH {
        facts
            .push(format!("It {failed} only at N = {longest}, and passed {larger} larger boards."));
    }
    let lower = count(&|trial| trial.expected < least_answer);
    if least_answer >= 128 && lower >= ENOUGH && failures().count() >= 5 {
        facts.push(format!(
            "It {failed} only where the answer is {least_answer} or more, and passed {lower} boards with less."
        ));
    }
    facts
}

/// One sentence for each other fault, with its first trial.
pub(super) fn other_faults(trials: &[&Trial], fault: Fault) -> Vec<String> {
    let mut told = vec![deed(fault)];
    let mut facts = Vec::new();
    for trial in trials {
        let Some(deed) = trial.fault.map(deed).filter(|deed| !told.contains(deed)) else {
            continue;
        };
        told.push(deed);
        let place = trial.run.location.as_ref().map(|place| format!(", at line {}", place.line));
        facts.push(format!(
            "It also {deed} on {}{}.",
            trial.board_in_words(),
            place.unwrap_or_default()
        ));
    }
    facts
}

fn deed(fault: Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer => "printed a wrong number",
        Fault::Crash => "crashed",
        Fault::Timeout => "ran out of time",
        Fault::OutOfMemory => "ran out of memory",
        _ => "printed no clear answer",
    }
}

/// What the eight `images` of the failing board show, in the order of `Board::symmetries`.
pub(super) fn one_sidedness(images: &[Trial]) -> Option<String> {
    const NAMES: [(usize, &str); 4] = [
        (1, "same board with left and right swapped"),
        (2, "same board with top and bottom swapped"),
        (4, "same board with rows and columns swapped"),
        (3, "same board turned half round"),
    ];
    let [board, ..] = <&[Trial; 8]>::try_from(images).ok()?;
    let right = images.iter().filter(|image| image.passed()).count();
    match NAMES.iter().find(|(image, _)| images[*image].passed()) {
        _ if board.passed() || images.iter().all(|image| image.board == board.board) => None,
        Some((_, name)) => Some(format!("It is right on the {name}.")),
        None if right > 0 => {
            Some(format!("It is right on {right} of the 8 ways to turn or mirror this board."))
        }
        None => Some("It fails however this board is turned or mirrored.".to_owned()),
    }
}
