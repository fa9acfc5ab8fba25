//! Facts about which boards a program fails on.

use maxtile_core::MAX_SIDE;

use super::trial::Trial;

/// Fewer passes than this make no pattern.
const ENOUGH: usize = 20;

/// Limits of side and of tile that part the failures from the passes.
pub(super) fn limits(trials: &[&Trial]) -> Vec<String> {
    let failures = || trials.iter().filter(|trial| !trial.passed());
    let count = |test: &dyn Fn(&Trial) -> bool| trials.iter().filter(|trial| test(trial)).count();
    let sides = || failures().map(|trial| trial.board.side());
    let (Some(shortest), Some(longest)) = (sides().min(), sides().max()) else { return Vec::new() };
    let least_answer = failures().map(|trial| trial.expected).min().unwrap_or_default();

    let mut facts = Vec::new();
    let smaller = count(&|trial| trial.board.side() < shortest);
    let larger = count(&|trial| trial.board.side() > longest);
    if shortest == MAX_SIDE && smaller >= ENOUGH {
        facts.push(format!(
            "It failed only at N = {shortest}, and passed {smaller} smaller boards."
        ));
    } else if shortest > 6 && smaller >= ENOUGH {
        facts.push(format!(
            "It failed only from N = {shortest} up, and passed {smaller} smaller boards."
        ));
    } else if longest <= 2 && shortest == longest && larger >= ENOUGH {
        facts.push(format!("It failed only at N = {longest}, and passed {larger} larger boards."));
    }
    let lower = count(&|trial| trial.expected < least_answer);
    if least_answer >= 128 && lower >= ENOUGH && failures().count() >= 5 {
        facts.push(format!(
            "It failed only where the answer is {least_answer} or more, and passed {lower} boards with less."
        ));
    }
    facts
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
