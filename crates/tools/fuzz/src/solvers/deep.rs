//! Tests of the code that five moves never reach.
//!
//! A bug in a pruned search loses lines of play, and shows only if it loses every line to the answer.
//! Lines are fewest at the very depth where a tile first appears. So a *scout* finds such a depth, by
//! searching with one more move each time. Then the solvers search the board again and again, each
//! time in another way, and a [`CrossChecker`] compares the results.

use std::ops::RangeInclusive;

use maxtile_boards::generate::{Random, candidate};
use maxtile_core::{AnySolver, Board, Depth, Direction, Limits, Stop, Tile};

use super::cross_check::{Counterexample, CrossChecker, View};
use super::oracle::{built_in, node_cost, unpruned_cost};
use super::sampling::OFFERS;
use super::trial::Trial;
use super::violation::Violation;

pub(super) const DEPTHS: RangeInclusive<u8> = 6..=16;

/// The nodes that a scout may spend on one search, and the chance of each in a hundred. Small trees
/// are many trials for the time. Only wide ones fill every lane, and meet the default thresholds.
const SCOUTING: [(u64, usize); 3] = [(600, 100), (5000, 14), (60_000, 1)];

/// The most boards that are scouted in search of one with a late tile.
const CANDIDATES: usize = 40;

/// How many searches a board gets: the more, the smaller its tree.
const TRIALS: RangeInclusive<u64> = 10..=32;

pub(super) type Solvers<'a> = &'a [(String, &'a dyn AnySolver)];

/// A board with the depth to test it at.
struct ScoutedBoard<'a, 'stop> {
    checker: CrossChecker<'a, 'stop>,
    /// The tile that first appears at that depth, if one does.
    tile: Option<Tile>,
    /// The most nodes that the scout needed up to there.
    nodes: u64,
}

/// For a coverage-guided fuzzer: the deep test of `board`, at about `moves` moves.
/// `seed` chooses the threads, memory and thresholds.
///
/// # Errors
/// If a solver is wrong.
pub fn check_deeply(
    solvers: Solvers<'_>,
    board: &Board,
    moves: u8,
    seed: u64,
) -> Result<(), Violation> {
    let aim = moves.clamp(*DEPTHS.start(), *DEPTHS.end());
    let scouted = scout(built_in("lookahead"), board, aim, SCOUTING[1].0, &|| false);
    let tested = scouted.and_then(|scouted| try_all(solvers, scouted, &mut Random::new(seed, 0)));
    tested.map(drop).map_err(|counterexample| counterexample.violation())
}

/// Draws a board and tests it. Returns its depth. If `must_suit_all`, it looks for one that no solver declines.
pub(super) fn test_one<'a>(
    solvers: Solvers<'a>,
    must_suit_all: bool,
    random: &mut Random,
    stop: Stop<'_>,
) -> Result<u8, Box<Counterexample<'a>>> {
    let aim = random.between((*DEPTHS.start()).into(), (*DEPTHS.end()).into()) as u8;
    let roll = random.between(0, 99);
    let (nodes, _) =
        SCOUTING.into_iter().rfind(|&(_, chance)| roll < chance).unwrap_or(SCOUTING[0]);
    let is_small = nodes == SCOUTING[0].0;
    // A scout with a bug would overlook the very boards that show it, so there are two.
    let solver: &dyn AnySolver =
        if is_small && random.percent(30) { built_in("memo") } else { built_in("lookahead") };
    let is_wide = |scouted: &ScoutedBoard<'_, '_>| is_small || scouted.nodes >= nodes / 8;
    let worth = |scouted: &ScoutedBoard<'_, '_>| {
        (scouted.tile.is_some(), is_wide(scouted), scouted.checker.moves)
    };
    let draw = |random: &mut Random| -> Board {
        let is_taken = |board: &Board| -> bool {
            !must_suit_all
                || solvers.iter().all(|(_, solver)| solver.accepts(board, Depth::Moves(aim)))
        };
        let taken = (0..OFFERS).map(|_| candidate(random, aim)).find(is_taken);
        taken.unwrap_or_else(|| candidate(random, aim))
    };
    let mut best = scout(solver, &draw(random), aim, nodes, stop)?;
    for _ in 1..CANDIDATES {
        // In a wide tree, looking for a critical depth costs too much, so any depth will do.
        if worth(&best) >= (true, true, if is_small { aim } else { 0 }) {
            break;
        }
        let scouted = scout(solver, &draw(random), aim, nodes, stop)?;
        best = std::cmp::max_by_key(best, scouted, worth);
    }
    try_all(solvers, best, random)
}

/// Finds the first depth from `aim` on at which a tile appears, or else the last that it can afford.
fn scout<'a, 'stop>(
    solver: &'a dyn AnySolver,
    board: &Board,
    aim: u8,
    nodes: u64,
    stop: Stop<'stop>,
) -> Result<ScoutedBoard<'a, 'stop>, Box<Counterexample<'a>>> {
    let mut checker = CrossChecker::new(board, *DEPTHS.end(), stop);
    let ceiling = board.ceiling(Depth::Moves(*DEPTHS.end()));
    let (mut found, mut best, mut widest) = (None, None::<Tile>, 0);
    let mut affordable = (*DEPTHS.start(), 0);
    for moves in DEPTHS.start() - 1..=*DEPTHS.end() {
        let enough = best.map(Tile::doubled);
        let trial = Trial { enough, ..Trial::plain(solver, moves, nodes) };
        let ending = checker.run(trial, View::Image(0))?;
        let tile = ending.solution.tile();
        widest = widest.max(ending.nodes);
        if best.is_some_and(|before| tile > before) {
            found = Some((tile, moves, widest));
        } else if ending.was_stopped {
            break;
        } else if tile == ceiling || moves <= aim {
            affordable = (if tile == ceiling { aim } else { moves.max(*DEPTHS.start()) }, widest);
        }
        best = Some(tile);
        if tile == ceiling || found.is_some_and(|(_, moves, _)| moves >= aim) {
            break;
        }
    }
    let (moves, nodes) = found.map_or(affordable, |(_, moves, nodes)| (moves, nodes));
    checker.moves = moves;
    Ok(ScoutedBoard { checker, tile: found.map(|(tile, ..)| tile), nodes })
}

fn try_all<'a>(
    solvers: Solvers<'a>,
    scouted: ScoutedBoard<'a, '_>,
    random: &mut Random,
) -> Result<u8, Box<Counterexample<'a>>> {
    let ScoutedBoard { mut checker, tile, nodes } = scouted;
    let (moves, most_nodes) = (checker.moves, 12 * nodes + 2000);
    let any_image = |random: &mut Random| View::Image(random.between(0, 7));

    // `memo` and the plain solvers share no code with the others, but are too slow to ask often.
    let is_slow = |solver: &dyn AnySolver| !solver.prunes() || solver.name() == "memo";
    let (slow, fast): (Vec<_>, Vec<_>) = solvers.iter().partition(|(_, solver)| is_slow(*solver));
    for (label, solver) in slow {
        let board = checker.board(View::Image(0));
        let cost = if solver.prunes() {
            50 * nodes * node_cost(&board)
        } else {
            unpruned_cost(&board, moves)
        };
        if random.between(0, (cost >> 18).min(1 << 20) as usize) == 0 && cost < 1 << 24 {
            let trial = Trial { label, enough: tile, ..Trial::plain(*solver, moves, cost) };
            checker.run(varied(trial, random), any_image(random))?;
        }
    }

    let trials =
        if tile.is_some() { (8000 / (nodes + 1)).clamp(*TRIALS.start(), *TRIALS.end()) } else { 3 };
    for _ in 0..if fast.is_empty() { 0 } else { trials } {
        // Each solver as often as any other, however many kernels it has.
        let name = random.pick(&names(&fast));
        let kernels = Vec::from_iter(fast.iter().filter(|(_, solver)| solver.name() == name));
        let any_kernel = random.pick(&kernels);
        let (label, solver) = random.pick(&[kernels[0], any_kernel]);
        let enough = tile.filter(|_| random.percent(85));
        let trial =
            varied(Trial { label, enough, ..Trial::plain(*solver, moves, most_nodes) }, random);
        let one_fewer = trial.at(Depth::Moves(moves - 1));
        match random.between(0, 19) {
            0 => {
                for direction in Direction::ALL {
                    checker.run(one_fewer, View::Child(direction))?;
                }
            }
            1 => drop(checker.run(one_fewer, any_image(random))?),
            2 | 3 => {
                // More moves never give less. This reaches beams, long routes and the unlimited walk.
                let many = Depth::Moves(random.between(17, 255) as u8);
                let depth = random.pick(&[Depth::Unlimited, many]);
                let enough = enough.filter(|_| random.percent(50));
                let trial = Trial { enough, most_nodes: most_nodes / 2, ..trial.at(depth) };
                checker.run(trial, any_image(random))?;
            }
            _ => drop(checker.run(trial, any_image(random))?),
        }
    }
    Ok(moves)
}

fn names(solvers: &[&(String, &dyn AnySolver)]) -> Vec<&'static str> {
    let mut names = Vec::from_iter(solvers.iter().map(|(_, solver)| solver.name()));
    names.sort_unstable();
    names.dedup();
    names
}

/// The same search with threads, memory and thresholds by chance. None may change its answer.
fn varied<'a>(trial: Trial<'a>, random: &mut Random) -> Trial<'a> {
    let (usual, seed) = (trial.limits.memory(), random.between(0, i32::MAX as usize) as u64);
    let limits: Limits = (trial.limits)
        .with_threads(random.pick(&[1, 1, 1, 1, 1, 2, 2, 3]))
        .with_memory(random.pick(&[usual, usual, usual, 1 << 16, 0]));
    Trial { limits, thresholds: random.percent(88).then_some(seed), ..trial }
}
