//! The suite itself can fail: it catches solvers that are wrong on purpose.

use maxtile_core::{AnySolver, Board, Direction, Limits, Probe, Solution, Solver};
use maxtile_fuzz::{Campaign, Family, conformance};
use maxtile_mistakes::{Area, Mistake, Prediction, catalogue};
use maxtile_table::Table;

/// Finds the right tile, and then spoils the solution.
struct Spoiled(fn(&Board, Solution) -> Solution);

impl Solver for Spoiled {
    const NAME: &'static str = "spoiled";

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        Table.slide(board, direction)
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        self.0(board, Table.search(board, limits, probe))
    }
}

fn mistake(name: &str) -> &'static dyn AnySolver {
    catalogue().iter().find(|mistake| mistake.name() == name).unwrap()
}

/// Right in all but its mistake. A bare model may also lack the moves for a right tile, or give up
/// on a large board, and would be caught for that.
struct OnlyFlaw(&'static Mistake);

impl Solver for OnlyFlaw {
    const NAME: &'static str = "only-flaw";
    const PRUNES: bool = true;

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        self.0.slide(board, direction)
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, _: &mut P) -> Solution {
        let right = maxtile_solvers::DEFAULT.solve(board, limits);
        match self.0.predict(board, limits.depth().moves().unwrap()) {
            Some(Prediction::Prints(tile)) if tile == right.tile().value() => right,
            Some(_) => self.0.solve(board, limits),
            None => right,
        }
    }
}

#[test]
fn every_mistake_in_the_catalogue_is_caught_for_its_own_flaw() {
    for mistake in catalogue() {
        let violation = conformance::check(&OnlyFlaw(mistake)).expect_err(mistake.name());
        let is_wrong_move = violation.problem.starts_with("moving ");
        assert!(
            is_wrong_move || violation.problem.starts_with("it answers "),
            "{mistake:?}: {violation}"
        );
        assert!(!is_wrong_move || mistake.area() == Some(Area::Slide), "{mistake:?}: {violation}");
    }
}

/// Falls a move short, but only when it may use several threads.
struct RacesAhead;

impl Solver for RacesAhead {
    const NAME: &'static str = "races-ahead";

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        Table.slide(board, direction)
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let moves = limits.depth().moves().unwrap().saturating_sub((limits.threads() > 1).into());
        Table.search(board, &Limits::moves(moves), probe)
    }
}

#[test]
fn a_flaw_that_needs_threads_is_caught() {
    assert!(conformance::check(&RacesAhead).unwrap_err().problem.starts_with("on 3 threads"));
    let solvers = [("races".to_owned(), &RacesAhead as &dyn AnySolver)];
    let findings = Campaign::new(1, 5, 300).with_threads(2).test_solvers(&solvers);
    assert!(findings.failure.unwrap().problem.starts_with("on 2 threads"));
}

#[test]
fn the_right_tile_with_the_wrong_moves_is_caught() {
    let problem = |spoil| conformance::check(&Spoiled(spoil)).unwrap_err().problem;
    assert!(conformance::check(&Spoiled(|_, solution| solution)).is_ok());
    assert!(
        problem(|_, right| Solution::proven(right.tile(), vec![]))
            .ends_with("do not make that tile")
    );
    assert!(
        problem(|_, right| Solution::proven(right.tile(), vec![Direction::Up; 6]))
            .ends_with("are too many")
    );
    assert!(
        problem(|_, right| Solution::proven(right.tile(), vec![Direction::Up]))
            .ends_with("after the tile is made")
    );
}

#[test]
fn each_law_catches_a_solver_that_breaks_it() {
    let broken_law = |solver, moves| {
        let mut boards = (0..500).map(|index| Family::mixed(1, index, None, Some(3)));
        boards
            .find_map(|board| conformance::check_laws(solver, &board, moves).err())
            .unwrap()
            .problem
    };
    assert!(broken_law(mistake("line-not-cleared"), 2).contains("sum"));
    assert!(broken_law(mistake("first-move-left-or-up"), 2).contains("mirrored"));
    assert!(broken_law(mistake("boxed-integer-equals"), 2).contains("doubling"));
    assert!(broken_law(mistake("scores-only-leaves"), 1).contains("fewer"));
}

#[test]
fn a_disagreement_between_solvers_is_found_and_shrunk() {
    let solvers = [
        ("honest".to_owned(), &Table as &dyn AnySolver),
        ("wrong".to_owned(), mistake("far-pair-merges")),
    ];
    let violation =
        Campaign::new(3, 5, 200).with_threads(2).test_solvers(&solvers).failure.unwrap();
    assert_eq!(
        (violation.solver.as_str(), violation.board.side(), violation.board.tiles().count()),
        ("wrong", 3, 3)
    );
}

#[test]
fn the_boards_in_the_docs_refute_their_shortcuts() {
    let (_, section) =
        include_str!("../../docs/algorithms.md").split_once("## Shortcuts that fail").unwrap();
    let rows: Vec<&str> = section.lines().filter(|line| line.starts_with('|')).skip(2).collect();
    assert!(rows.len() >= 15);
    for row in rows {
        let cells: Vec<&str> = row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        let [_, _, name, moves, board, answer, wrong, _] = cells[..] else { panic!("{row}") };
        let board = maxtile_text::parse(board.as_bytes()).unwrap().iter().next().unwrap().board;
        let gives = |solver: &dyn AnySolver| {
            solver.solve(&board, &Limits::moves(moves.parse().unwrap())).tile().to_string()
        };
        assert_eq!(gives(&Table), answer, "{row}");
        assert!(wrong != answer && gives(mistake(name)) == wrong, "{row}");
    }
}
