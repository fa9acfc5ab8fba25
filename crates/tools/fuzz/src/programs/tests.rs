//! Investigations of programs that are only functions, so that no process is needed.

use std::convert::Infallible;
use std::sync::Mutex;
use std::time::Duration;

use maxtile_boards::answer::answer;
use maxtile_boards::generate::suite;
use maxtile_core::{Board, Stop};
use maxtile_judge::{Fault, Location, Run, Runner};

use super::failure::Failure;
use super::investigate::{conclude, distinct, rest_of};
use super::mistakes::catalogue;
use super::probes::Probes;
use super::run::fuzz;
use super::under_test::ProgramUnderTest;
use crate::Config;
use crate::programs::mistakes::{Area, Mistake, Prediction};

pub(super) struct Function<F>(pub(super) F);

impl<F: Fn(&Board) -> Run + Sync> Runner for Function<F> {
    type Error = Infallible;

    fn run(&self, input: &str, _: Stop<'_>) -> Result<Option<Run>, Infallible> {
        Ok(Some(self.0(
            &maxtile_boards::read::parse(input.as_bytes()).unwrap().iter().next().unwrap().board,
        )))
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }

    fn inspect(&self, input: &str, _: Stop<'_>) -> Option<Location> {
        input.starts_with("20\n").then(|| Location::new("a.c", 7, "a[20] = 0;", "out of bounds"))
    }
}

pub(super) fn prints(text: impl ToString) -> Run {
    Run::new(&text.to_string(), "", Duration::ZERO)
}

fn acts_as(mistake: &Mistake, board: &Board, moves: u8) -> Run {
    match mistake.predict(board, moves) {
        Some(Prediction::Prints(tile)) => prints(tile),
        Some(_) => prints("").failed(Fault::Crash, "exit status: 1"),
        None => prints("").failed(Fault::Timeout, "too slow"),
    }
}

fn named(name: &str) -> &'static Mistake {
    catalogue().iter().find(|mistake| mistake.name() == name).unwrap()
}

fn failure_of(program: impl Fn(&Board) -> Run + Sync) -> Failure {
    fuzz(&Config::new(1, 5, 100), &Function(program), &|_| {}).unwrap().failure.unwrap()
}

fn names(failure: &Failure) -> Vec<&'static str> {
    failure.diagnosis.iter().map(|mistake| mistake.name()).collect()
}

fn area_without_models(mistake: &Mistake) -> Option<Area> {
    let program = Function(|board: &Board| acts_as(mistake, board, 5));
    let config = Config::new(1, 5, 100);
    let tested = ProgramUnderTest::new(&program, &config);
    let probes = Probes::run(&tested, 3);
    let mut log = Vec::from_iter(probes.all().cloned());
    log.extend(rest_of(suite(5), &tested, &log));
    conclude(&tested, &probes, &distinct(&log))?.area
}

#[test]
fn the_probes_alone_place_most_known_mistakes() {
    // Each of these prints just what a bug of another area could.
    let disguised = [
        "direction-missing",
        "scores-one-direction",
        "keeps-one-branch",
        "depth-changed-in-loop",
        "restores-the-input",
        "drops-small-tiles",
        "freezes-small-tiles",
    ];
    let mut mistakes: Vec<&Mistake> = catalogue().iter().collect();
    mistakes.retain(|each| {
        each.area().is_some() && !each.is_harmless_at(5) && !disguised.contains(&each.name())
    });
    mistakes.dedup_by_key(|mistake| mistake.name());
    let mut unplaced = Vec::new();
    for mistake in mistakes {
        match area_without_models(mistake) {
            None => unplaced.push(mistake.name()),
            area => assert_eq!(area, mistake.area(), "{}", mistake.name()),
        }
    }
    assert_eq!(unplaced, ["copy-too-small"]);
}

#[test]
fn a_free_move_after_a_merge_is_not_blamed_on_the_slide() {
    let failure = failure_of(|board| {
        let after_first_move = maxtile_core::Direction::ALL.map(|direction| {
            let slid = maxtile_registry::DEFAULT.play(board, &[direction]);
            answer(&slid, if slid.tiles().count() < board.tiles().count() { 5 } else { 4 })
        });
        prints(after_first_move.into_iter().max().unwrap())
    });
    assert_eq!(failure.area, None, "{:?}", failure.facts);
}

#[test]
fn two_bugs_are_named_together() {
    for (name, moves, depth) in
        [("merges-twice", 4, "one-move-too-few"), ("scores-only-merges", 3, "too-few-moves")]
    {
        let failure = failure_of(|board| acts_as(named(name), board, moves));
        assert!(failure.has_two_bugs);
        assert_eq!(names(&failure)[..2], [depth, name]);
    }
}

#[test]
fn no_board_of_the_corpus_is_skipped_before_a_mistake_is_named() {
    let seen = Mutex::new(Vec::new());
    let failure = failure_of(|board| {
        seen.lock().unwrap().push(board.clone());
        prints(answer(board, 4))
    });
    assert_eq!((names(&failure)[0], failure.area), ("one-move-too-few", Some(Area::Depth)));
    assert!(failure.facts[0].starts_with("It answers as if it played 4 moves, on each of"));
    let seen = seen.into_inner().unwrap();
    assert!(maxtile_boards::generate::corpus::boards(5).iter().all(|board| seen.contains(board)));
}

#[test]
fn a_fault_that_no_stage_explains_has_facts_and_no_area() {
    let failure = failure_of(|board| {
        let right = answer(board, 5);
        prints(if board.side() == 20 && board.tiles().count() > 50 {
            board.largest()
        } else {
            right
        })
    });
    assert_eq!((failure.area, names(&failure)), (None, vec![]));
    assert!(failure.facts.iter().any(|fact| fact.starts_with("It failed only at N = 20,")));
    assert_eq!(failure.location.unwrap().line, 7);
}

#[test]
fn debug_output_hides_no_wrong_answer() {
    let wrong = failure_of(|board| prints(format!("depth 7\n{}", answer(board, 6))));
    assert_eq!((wrong.fault, wrong.second_fault), (Fault::ExtraOutput, Some(Fault::WrongAnswer)));
    assert_eq!(names(&wrong)[0], "one-move-too-many");

    let right = failure_of(|board| prints(format!("depth 7\n{}", answer(board, 5))));
    assert_eq!((right.fault, right.second_fault, right.area), (Fault::ExtraOutput, None, None));
    assert_eq!(right.facts, ["The last number that it printed was right on all 100 boards."]);

    let trailing = failure_of(|board| prints(format!("{}\ntook 3 ms", answer(board, 5))));
    assert_eq!((trailing.fault, trailing.second_fault), (Fault::ExtraOutput, None));
}

#[test]
fn a_crash_on_one_cell_with_a_traceback_is_reported_after_a_few_runs() {
    let runs = Mutex::new(0);
    let failure = failure_of(|board| {
        *runs.lock().unwrap() += 1;
        let mut crash = prints("").failed(Fault::Crash, "exit status: 1");
        crash.location = Some(Location::new("a.py", 3, "max(*row)", "TypeError"));
        if board.side() == 1 { crash } else { prints(answer(board, 5)) }
    });
    assert_eq!((names(&failure), runs.into_inner().unwrap()), (vec!["crashes-at-side-1"], 5));
}

#[test]
fn right_printed_moves_clear_the_slide() {
    // Its answers are those of a wrong slide, and the boards that it prints are not.
    let failure = failure_of(|board| {
        let moved = maxtile_core::Direction::ALL
            .map(|way| maxtile_registry::DEFAULT.play(board, &[way]).to_rows());
        let mut run = acts_as(named("merges-twice"), board, 5);
        run.stderr = moved.map(|rows| format!("{rows:?}\n")).concat();
        run
    });
    assert!(failure.printed_moves.as_ref().unwrap().is_all_right());
    assert_eq!((failure.area, names(&failure)), (None, vec![]));
}

#[test]
fn a_timeout_is_waited_for_twice_at_most() {
    for shortest_slow_side in [3, 20] {
        let waits = Mutex::new(0);
        let failure = failure_of(|board| {
            if board.side() < shortest_slow_side {
                return prints(answer(board, 5));
            }
            *waits.lock().unwrap() += 1;
            Run::new("", "", Duration::from_secs(1)).failed(Fault::Timeout, "too slow")
        });
        assert_eq!(failure.fault, Fault::Timeout);
        assert!(waits.into_inner().unwrap() <= 2);
    }
}

#[test]
fn a_pass_starts_with_the_suite_and_ends_under_the_sanitizers() {
    let seen = Mutex::new(Vec::new());
    let program = Function(|board: &Board| {
        seen.lock().unwrap().push(board.clone());
        Run::new(&answer(board, 5).to_string(), "", Duration::from_millis(board.side() as u64))
    });
    let findings = fuzz(&Config::new(1, 5, 100), &program, &|_| {}).unwrap();
    assert!(findings.failure.is_none() && seen.lock().unwrap().starts_with(&suite(5)));
    let slowest = findings.slowest.cost().unwrap();
    assert_eq!(
        (slowest.seconds, slowest.board.side(), findings.slowest.times_typical()),
        (0.02, 20, Some(1.0))
    );
    assert_eq!(findings.location.unwrap().line, 7);
}

#[test]
fn undefined_behaviour_leaves_no_inferred_area() {
    // `Function` has undefined behaviour at N = 20 only.
    let too_much_from = |shortest: usize| {
        failure_of(move |board| {
            let right = answer(board, 5);
            let is_wrong = board.side() >= shortest && right > board.largest();
            prints(if is_wrong { right.value() * 64 } else { right.value() })
        })
    };
    let (defined, undefined) = (too_much_from(2), too_much_from(20));
    assert!(defined.location.is_none() && defined.area.is_some());
    assert!(undefined.location.is_some() && undefined.area.is_none());
}

#[test]
fn a_second_kind_of_fault_is_told_apart() {
    let failure = failure_of(|board| match board.side() {
        20 => prints(board.largest().value() / 2),
        _ if board.side() > 4 && !suite(5).contains(board) => {
            prints("").failed(Fault::Crash, "signal")
        }
        _ => prints(answer(board, 5)),
    });
    let has = |start: &str| failure.facts.iter().any(|fact| fact.starts_with(start));
    assert!(
        has("It printed a wrong number only at N = 20,") && has("It also crashed on one"),
        "{:?}",
        failure.facts
    );
    assert!(!has("It failed only"));
}

#[test]
fn a_right_answer_for_one_cell_hides_no_mistake() {
    for name in ["scores-only-leaves", "scores-only-merges"] {
        let failure = failure_of(|board| match board.side() {
            1 => prints(board.largest()),
            _ => acts_as(named(name), board, 5),
        });
        assert_eq!((names(&failure)[0], failure.board.side()), (name, 2));
    }
}

#[test]
fn a_slow_program_is_told_the_time_that_its_diagnosis_needs() {
    let slow = Function(|board: &Board| {
        let printed = acts_as(named("merges-twice"), board, 5).stdout;
        Run::new(&printed, "", Duration::from_secs(20))
    });
    let config = Config::new(1, 5, 100);
    let hurried = fuzz(&config, &slow, &|_| {}).unwrap().failure.unwrap();
    assert_eq!((hurried.area, names(&hurried)), (None, vec![]));
    let patient = Config { time_limit: hurried.time_needed.unwrap(), ..config };
    let failure = fuzz(&patient, &slow, &|_| {}).unwrap().failure.unwrap();
    assert_eq!((names(&failure)[0], failure.time_needed), ("merges-twice", None));
}
