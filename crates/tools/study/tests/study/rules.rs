use maxtile_core::{Direction, Limits};
use maxtile_study::rules::{Position, RuleBench, Survival, Verdict};

type Rule = fn(&Position<'_>) -> bool;

fn last_two(at: &Position<'_>, are_banned: fn(Direction, Direction) -> bool) -> bool {
    matches!(*at.moves, [.., one, next] if are_banned(one, next))
}

fn went_right_or_down(at: &Position<'_>) -> bool {
    matches!(at.moves.last(), Some(Direction::Right | Direction::Down))
}

/// The shortcuts of the guide that depend on the position alone, and one like them
/// that looks at the best tile.
const SHORTCUTS: [(&str, Rule); 9] = [
    ("never repeat", |at| last_two(at, |one, next| one == next)),
    ("never reverse", |at| {
        last_two(at, |one, next| one != next && one.is_horizontal() == next.is_horizontal())
    }),
    ("always change axis", |at| {
        last_two(at, |one, next| one.is_horizontal() == next.is_horizontal())
    }),
    ("skip moves that merge nothing", |at| at.moves_without_merge > 0),
    ("give up after three such moves", |at| at.moves_without_merge >= 3),
    ("give up after six", |at| at.moves_without_merge >= 6),
    ("left or up first", |at| at.moves.len() == 1 && went_right_or_down(at)),
    ("left or up as the last two", |at| at.moves_left == 1 && went_right_or_down(at)),
    ("drop a board that lags the best", |at| 2 * at.board.largest().value() < at.best.value()),
];

fn survival(bench: RuleBench, rule: Rule) -> Survival {
    match bench.run(rule) {
        Verdict::Survived(survival) => *survival,
        refuted => panic!("{refuted}"),
    }
}

#[test]
fn every_shortcut_is_refuted_on_a_small_board() {
    let table = maxtile_registry::named("table").unwrap();
    for (name, rule) in SHORTCUTS {
        let Verdict::Refuted(refutation) = RuleBench::new(10).unwrap().run(rule) else {
            panic!("{name} survived");
        };
        let answer = table.solve(&refutation.board, &Limits::moves(10)).tile();
        assert_eq!(refutation.solution.tile(), answer, "{name}");
        assert!(refutation.found < answer && refutation.board.side() <= 6, "{name}: {refutation}");
    }
}

#[test]
fn the_mass_bound_survives_and_gains_only_where_it_is_new() {
    let Survival { boards, alone, with_memo, .. } =
        survival(RuleBench::new(10).unwrap().with_boards(40), |at| {
            let target = 2 * at.best.value();
            let values = at.board.tiles().map(|tile| tile.value());
            values.filter(|value| value << at.moves_left >= target).sum::<u64>() < target
        });
    assert!(boards >= 40 && alone.after * 4 < alone.before, "{boards}: {alone}");
    let with_memo = with_memo.unwrap();
    assert_eq!(with_memo.after, with_memo.before);
}

#[test]
fn a_rule_that_cuts_nothing_saves_nothing_and_is_not_called_proven() {
    let survival = survival(RuleBench::new(3).unwrap().with_boards(8), |_| false);
    assert_eq!((survival.alone.before, survival.alone.after), (4 * 84, 4 * 84));
    assert!(Verdict::Survived(Box::new(survival)).to_string().contains("not a proof"));
}

#[test]
fn too_many_moves_are_refused() {
    assert!(RuleBench::new(12).is_ok() && RuleBench::new(13).is_err());
}

#[test]
fn a_rule_can_be_sound_alone_and_clash_with_memo() {
    // A move to the right that merges nothing can be had as left and then right, if there is a move
    // to spare. This rule insists on that detour, which memo's axis rule skips.
    let rule: Rule = |at| {
        let best =
            |moves: u8| maxtile_registry::DEFAULT.solve(at.board, &Limits::moves(moves)).tile();
        let is_detour = matches!(
            at.moves,
            [.., Direction::Left, Direction::Right] | [.., Direction::Up, Direction::Down]
        );
        let has_spare = best(at.moves_left - 1) == best(at.moves_left);
        went_right_or_down(at) && at.moves_without_merge > 0 && !is_detour && has_spare
    };
    let clash = survival(RuleBench::new(3).unwrap(), rule).with_memo.unwrap_err();
    assert!(clash.found < clash.solution.tile());
}
