mod args;

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use anyhow::{Result, ensure};
use maxtile_boards::text::printable;
use maxtile_core::{Depth, MAX_SIDE};
use maxtile_fuzz::programs::{self, Failure, view};
use maxtile_fuzz::{Config, Cost, Finding, Summary, by_kind};
use maxtile_judge::shell::shell_quote;
use maxtile_registry::{DEFAULT, Solvers};

use self::args::{MOVES, PROGRAM_BOARDS, SLOWEST_TIME, SOLVER_TIME, repeat_command};
use crate::commands::shared::interrupt;
use crate::commands::shared::options;
use crate::commands::shared::output::{self, Exit, Output};
use crate::commands::shared::saved_case::CaseFolder;
use crate::commands::shared::solvers::program_name;

pub(crate) use self::args::{Args, EXAMPLES};

pub(crate) fn run(args: &Args, solvers: &Solvers<'_>) -> Result<Exit> {
    let folder = args.save.as_deref().map(CaseFolder::check).transpose()?;
    let chosen = solvers.chosen(&args.solvers)?;
    ensure!(!args.slowest || chosen.len() <= 1, "--slowest takes one --solver at a time");
    interrupt::catch();
    let (seed, started) = (options::seed_or_random(args.seed), Instant::now());
    let moves = args.moves.unwrap_or(MOVES);
    let program = args.program.build(moves, &interrupt::happened)?;
    let (boards, time_limit) = match (args.boards, args.time_limit) {
        (None, None) if args.slowest => (None, Some(SLOWEST_TIME)),
        (None, None) if program.is_some() => (Some(PROGRAM_BOARDS), None),
        (None, None) => (None, Some(SOLVER_TIME)),
        given => given,
    };
    let stop = || -> bool {
        interrupt::happened() || time_limit.is_some_and(|limit| started.elapsed() >= limit)
    };

    let length = boards.map(|boards| boards as u64).or(time_limit.map(|limit| limit.as_secs()));
    let (bar, so_far) = (output::progress(length), Mutex::new(BTreeMap::new()));
    let on_board = |kind: &'static str| {
        if !bar.is_hidden() {
            let mut so_far = so_far.lock().unwrap_or_else(PoisonError::into_inner);
            *so_far.entry(kind).or_default() += 1;
            bar.set_position(if boards.is_some() {
                bar.position() + 1
            } else {
                started.elapsed().as_secs()
            });
            if !args.slowest {
                bar.set_message(by_kind(&so_far));
            }
        }
    };
    let on_progress = |cost: &Cost| bar.set_message(format!("slowest so far: {}", cost.in_words()));
    let on_failure = |found: &Failure| bar.suspend(|| output::note(view::early(found)));
    let config = &Config {
        threads: args.threads.get(),
        time_limit: time_limit.unwrap_or_default(),
        stop: &stop,
        interrupted: &interrupt::happened,
        on_board: &on_board,
        ..Config::new(seed, moves, boards.unwrap_or(usize::MAX))
    };
    let binary = shell_quote(program_name(solvers));
    // The solvers and the number of boards that lead to the same failure.
    let mut repeat_with = (args.solvers.clone(), None);
    let summary = match &program {
        Some(program) if args.slowest => {
            let (side, limit) = (
                args.side.unwrap_or(MAX_SIDE),
                args.program.flags.options().judges_limit(program, moves),
            );
            let report =
                programs::slowest(config, program, (side, limit), &on_progress, &on_failure)?;
            let slowest = report.slowest.clone();
            Summary::of_program(report, program, config).about_the_slowest(
                slowest,
                config,
                Some(limit),
            )
        }
        Some(program) => {
            Summary::of_program(programs::fuzz(config, program, &on_failure)?, program, config)
        }
        None if args.slowest => {
            let default = (DEFAULT.display_name(), DEFAULT);
            let solver = chosen.first().unwrap_or(&default);
            let (report, slowest) =
                maxtile_fuzz::solvers::slowest(config, solver, args.side, &on_progress)?;
            Summary::of_solvers(report, config, &binary).about_the_slowest(slowest, config, None)
        }
        None => {
            let chosen = if chosen.is_empty() { solvers.with_kernels() } else { chosen };
            let deepest = args.moves.map_or(Depth::Unlimited, Depth::Moves);
            let report = maxtile_fuzz::solvers::fuzz(config, &chosen, deepest);
            let (labels, rounds) = report.repeat_with.clone();
            repeat_with =
                (if labels.len() < chosen.len() { labels } else { repeat_with.0 }, Some(rounds));
            Summary::of_solvers(report, config, &binary)
        }
    };
    bar.finish_and_clear();

    let mut output = Output::beside_files(args.save.is_some());
    if args.json {
        output.line(summary.to_json(seed))?;
        if let Some(location) = &summary.undefined {
            output::note(format_args!(
                "warning: undefined behaviour at {}",
                printable(&location.to_string())
            ));
        }
    } else {
        let boards = repeat_with.1.unwrap_or(summary.boards_tried());
        output.text(
            summary.to_text(seed, &repeat_command(args, &binary, seed, &repeat_with.0, boards)),
        )?;
    }
    let exit = output.finish(match &summary.finding {
        Some(finding) if finding.is_failure => Exit::Disagreement,
        _ if summary.has_tested_all() => Exit::Done,
        _ => Exit::Unproven,
    })?;
    if let Some((folder, finding)) = folder.zip(summary.finding) {
        let kind = if args.slowest { "slowest-" } else { "" };
        save(&folder, &format!("{kind}moves{}-seed{seed}", finding.depth), &finding)?;
    }
    Ok(exit)
}

fn save(folder: &CaseFolder<'_>, name: &str, finding: &Finding) -> Result<()> {
    let Some(answer) = finding.answer else {
        output::note("no case was saved, since the board's answer is not proven");
        return Ok(());
    };
    let input = folder.save(name, &finding.board, answer)?;
    for path in [input.clone(), input.with_extension("out")] {
        output::note(format_args!("wrote {}", printable(&path.to_string_lossy())));
    }
    Ok(())
}
