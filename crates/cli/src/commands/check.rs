use anyhow::Result;
use maxtile_boards::answer::problem_answered;
use maxtile_core::{Board, Limits, Solution};
use maxtile_fuzz::Misses;
use maxtile_mistakes::Mistake;
use maxtile_program::{Run, Runner};
use maxtile_report::{terminal, verdicts};
use maxtile_text::{Case, printable};
use serde_json::{Value, json};

use super::judge::{Cores, SecondTry};
use crate::batch::{self, Turn};
use crate::folder::TestFile;
use crate::input::Input;
use crate::options::Threads;
use crate::output::{Exit, Output, note};
use crate::program_choice::ProgramChoice;
use crate::{folder, interrupt};

pub const EXAMPLES: &str = "\
FILE is pasted text with claimed answers, or a folder of inputs and answers, such as 1.in and 1.out.

Examples:
  maxtile check post.txt
  maxtile check test/ my.cpp
  maxtile check test/ --misses
  maxtile check post.txt -- ./my-solution";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    program: ProgramChoice,
    /// The most moves, 0 to 255
    #[arg(long, value_name = "K", default_value_t = 5)]
    moves: u8,
    #[command(flatten)]
    threads: Threads,
    /// Also list the known mistakes that pass every board
    #[arg(long)]
    misses: bool,
    /// Print JSON Lines, one for each board
    #[arg(long)]
    json: bool,
}

struct Checked {
    /// The case's file, or its line.
    place: String,
    case: Case,
    solution: Solution,
    /// If the claim is wrong, the moves of the other problem, whose answer it is.
    claim_is_right_at: Option<u8>,
    run: Option<Run>,
}

pub fn run(args: &Args) -> Result<Exit> {
    match args.input.path().filter(|path| path.is_dir()) {
        Some(path) => {
            let files = folder::read(path)?;
            for file in files.iter().filter(|file| file.lacks_answers()) {
                note(format_args!("{} has no answer file", file.name));
            }
            check(args, Vec::from_iter(files.iter().flat_map(TestFile::claims)).into_iter())
        }
        None => {
            check(args, args.input.read()?.iter().map(|case| (format!("line {}", case.line), case)))
        }
    }
}

fn check(args: &Args, cases: impl ExactSizeIterator<Item = (String, Case)> + Send) -> Result<Exit> {
    interrupt::catch();
    let program = args.program.build(args.moves, &interrupt::happened)?;
    let cores = Cores::default();
    let program = program.map(|program| SecondTry::new(program, &cores));
    let limits = Limits::moves(args.moves).with_threads(args.threads.get());
    let mut output = Output::new();
    let (mut boards, mut claims, mut wrong_claims, mut failures) = (0, 0, 0, 0);
    let mut kept: Vec<Board> = Vec::new();

    let work = |(place, case): (String, Case), turn: &Turn<'_>| -> Result<Option<Checked>> {
        let solution = turn.solve(maxtile_solvers::DEFAULT, &case.board);
        let run = match &program {
            Some(program) => program.run(&case.board.to_string(), &|| turn.should_stop())?,
            None => None,
        };
        let is_whole = solution.is_proven() && run.is_some() == program.is_some();
        let wrong_claim = case.claimed.filter(|&claimed| claimed != solution.tile().value());
        let claim_is_right_at =
            wrong_claim.and_then(|claimed| problem_answered(&case.board, claimed, args.moves));
        Ok(is_whole.then_some(Checked { place, case, solution, claim_is_right_at, run }))
    };
    let print = |checked: Result<Option<Checked>>, output: &mut Output| -> Result<()> {
        let Some(checked) = checked? else { return Ok(()) };
        boards += 1;
        kept.extend(args.misses.then(|| checked.case.board.clone()));
        claims += usize::from(checked.case.claimed.is_some());
        wrong_claims += usize::from(checked.claim_is_wrong());
        failures += usize::from(
            checked.run.as_ref().is_some_and(|run| run.fault(checked.answer()).is_some()),
        );
        if args.json { output.line(checked.to_json()) } else { output.text(checked.to_text()) }
    };
    batch::run(cases, limits, None, &mut output, work, print)?;

    if !args.json {
        let program_summary =
            program.as_ref().map(|_| format!(" Boards that the program fails: {failures}."));
        output.line(format_args!(
            "\nBoards: {boards}, at --moves {}. Claims: {claims}. Wrong claims: {wrong_claims}.{}",
            args.moves,
            program_summary.unwrap_or_default()
        ))?;
    }
    if args.misses
        && let Some(misses) =
            maxtile_fuzz::misses(&kept, args.moves, args.threads.get(), &interrupt::happened)
    {
        output.text(if args.json { misses_json(&misses) } else { misses_text(&misses) })?;
    }
    let exit =
        output.finish(if wrong_claims + failures > 0 { Exit::Disagreement } else { Exit::Done });
    program.iter().flat_map(Runner::notes).for_each(|sentence| note(printable(&sentence)));
    exit
}

fn names(mistakes: &[&Mistake]) -> Vec<String> {
    mistakes.iter().map(|mistake| mistake.name().to_string()).collect()
}

fn misses_json(misses: &Misses) -> String {
    let mut object = json!({ "misses": names(&misses.passing) });
    if !misses.undecided.is_empty() {
        object["undecided"] = names(&misses.undecided).into();
    }
    format!("{object}\n")
}

fn misses_text(misses: &Misses) -> String {
    let mut text = format!("Known mistakes that pass every board: {}.\n", misses.passing.len());
    text.extend(names(&misses.passing).iter().map(|name| format!("  {name}\n")));
    if !misses.undecided.is_empty() {
        let undecided = names(&misses.undecided).join(", ");
        text += &format!("Too much work to decide on these boards: {undecided}.\n");
    }
    text
}

impl Checked {
    fn answer(&self) -> u64 {
        self.solution.tile().value()
    }

    fn claim_is_wrong(&self) -> bool {
        self.case.claimed.is_some_and(|claimed| claimed != self.answer())
    }

    fn to_text(&self) -> String {
        let claim = match (self.case.claimed, self.claim_is_right_at) {
            (Some(claimed), Some(moves)) => {
                format!("WRONG CLAIM of {claimed}, which is the answer for --moves {moves}")
            }
            (Some(claimed), _) if self.claim_is_wrong() => format!("WRONG CLAIM of {claimed}"),
            (Some(_), _) => "as claimed".to_owned(),
            (None, _) => "no claim".to_owned(),
        };
        let program = self.run.as_ref().map(|run| match run.fault(self.answer()) {
            Some(fault) => format!("; PROGRAM FAILS, {}", terminal::fault(run, fault)),
            None => "; the program agrees".to_owned(),
        });
        let evidence = self.run.as_ref().map(verdicts::evidence);
        let [program, evidence] = [program, evidence].map(Option::unwrap_or_default);
        format!("{}: answer {}, {claim}{program}\n{evidence}", self.place, self.answer())
    }

    fn to_json(&self) -> Value {
        let Checked { place, case: Case { board, claimed, .. }, .. } = self;
        let mut object = json!({ "board": board.to_rows(), "claimed": claimed, "answer": self.answer(), "place": place });
        if let Some(moves) = self.claim_is_right_at {
            object["claim_is_right_at"] = moves.into();
        }
        if let Some(run) = &self.run {
            object["verdict"] =
                run.fault(self.answer()).map_or("agrees", |fault| fault.verdict()).into();
            object["got"] = run.stdout.as_str().into();
            if let Some(fault) = run.fault(self.answer()) {
                let location = run.location.as_ref();
                object["fault"] = fault.name().into();
                object["ending"] = run.ending.as_str().into();
                object["stderr"] = run.stderr.as_str().into();
                object["location"] =
                    location.map(|place| json!({ "file": place.file, "line": place.line })).into();
            }
        }
        object
    }
}
