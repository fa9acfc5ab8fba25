mod args;

mod outputs;

use std::io::read_to_string;
use std::path::Path;

use anyhow::{Result, ensure};
use maxtile_bench::{
    Contestant, Measurement, Results, Selection, Status, Variant, Workload, both_builds, programs,
};
use maxtile_boards::text::printable;
use maxtile_judge::Runner;
use maxtile_judge::folder::read_file;
use maxtile_registry::Solvers;

use self::args::{PROGRAM_MOVES, plan};
use self::outputs::Outputs;
use crate::commands::shared::interrupt;
use crate::commands::shared::output::{self, Exit, note};

pub(crate) use self::args::{Args, EXAMPLES};

pub(crate) fn run(args: &Args, solvers: &Solvers<'_>) -> Result<Exit> {
    let load = |path: &Path| -> Result<Results> {
        read_file(path, |file| anyhow::Ok(Results::from_json(&read_to_string(file)?)?))
    };
    let outputs = Outputs::check(args)?;
    let saved = args.baseline.as_deref().map(load).transpose()?;
    let plan = plan(args, saved.as_ref())?;
    let program_moves = if let [only] = plan.moves[..] { only } else { PROGRAM_MOVES };
    ensure!(
        !args.has_programs() || plan.moves.contains(&program_moves),
        "a program plays one depth: give --moves one number, or a list that has {PROGRAM_MOVES}"
    );

    interrupt::catch();
    let stop = &interrupt::happened;
    let bar = output::progress(None).with_message("building and checking");
    let variants =
        Selection { solvers: &args.solvers, threads: &args.threads, without: &args.without }
            .variants(solvers)?;
    let programs =
        programs(&args.sources, &args.command, args.flags.options(), program_moves, solvers, stop)?;
    let (mut contestants, rivals) = match &args.against {
        Some(other) => both_builds(&variants, other, stop)?,
        None => (variants.iter().map(Variant::in_process).collect(), Vec::new()),
    };
    for (name, program) in &programs {
        contestants.push(Contestant::program(name.clone(), program, program_moves));
    }
    ensure!(
        saved.as_ref().is_none_or(|saved| plan.overlaps(&contestants, saved)),
        "the baseline has no time for any of these contestants on any of these workloads. \
         Give the --solver, --family, --side and --moves that it was made with"
    );

    let show = |workload: &Workload| bar.set_message(workload.to_string());
    let [mut results, theirs] = plan.run([&contestants, &rivals], stop, &show)?;
    let baseline = saved.or(args.against.as_ref().map(|_| theirs));
    if let Some(baseline) = baseline.as_ref().filter(|_| !stop()) {
        ensure!(
            plan.overlaps(&contestants, baseline),
            "the other build has no time for any of these solvers: it lacks them, or is wrong or too slow"
        );
        if args.fail_on_regression {
            bar.set_message("looking again at what seems slower");
            plan.find_regressions((&mut results, &contestants), (baseline, &rivals), stop)?;
        }
    }
    bar.finish_and_clear();

    for (name, program) in &programs {
        program
            .notes()
            .iter()
            .for_each(|remark| note(printable(&format!("note: {name}: {remark}"))));
    }
    // A solver that times out at a high depth is expected. A program that does is a finding.
    let is_finding = |each: &Measurement| -> bool {
        let is_program = programs.iter().any(|(name, _)| *name == each.solver);
        each.status.is_fault()
            || each.regression.is_some()
            || (is_program && each.status == Status::Timeout)
    };
    let exit =
        if results.measurements.iter().any(is_finding) { Exit::Disagreement } else { Exit::Done };
    let exit = outputs.write(&results, baseline.as_ref(), exit)?;
    if args.fail_on_regression && exit == Exit::Done && !stop() {
        note("No regression.");
    }
    Ok(exit)
}
