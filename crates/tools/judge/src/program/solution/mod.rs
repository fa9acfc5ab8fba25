//! A built source file, which is run with the files that it looks for.

mod inspect;
mod machine;

use std::cell::Cell;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use maxtile_boards::text::decode;
use maxtile_core::Stop;

use super::build::{build, native};
use super::error::Error;
use super::input_file::{InputFiles, discover, is_suspected};
use super::limits::ResourceLimits;
use super::run_folder::RunFolder;
use super::scan::Scan;
use super::scratch::{Invocation, Scratch};
use super::supervise::both_ends;
use super::tools::Tools;
use crate::fault::Fault;
use crate::language::Language;
use crate::location::Location;
use crate::program::build::{BuildContext, Built};
use crate::run::Run;
use crate::source::Source;

/// A trial need only get as far as opening its input, and may look this many folders up for it.
const TRIAL_TIME: Duration = Duration::from_secs(2);
const TRIAL_DEPTH: usize = 6;

/// Solutions for node read `/dev/stdin`, or this, since the former judge ran them in `/`.
const STDIN: &str = "dev/stdin";

/// A virtual machine keeps its heap below our limit, and crashes with these words instead.
const HEAP_IS_FULL: [&str; 2] = ["java.lang.OutOfMemoryError", "JavaScript heap out of memory"];

#[derive(Debug)]
pub(crate) struct Solution {
    pub(crate) language: Language,
    /// As the user named it.
    file: String,
    source: Source,
    strings: Vec<String>,
    built: Built,
    /// Whether every run finds its board in [`STDIN`].
    needs_stdin_file: bool,
    /// `None` until a run has seemed to look for a file.
    input_files: Mutex<Option<InputFiles>>,
    output_file: Mutex<Option<String>>,
    /// `None` until it is first needed, and `Some(None)` if there are no sanitizers.
    sanitized: Mutex<Option<Option<Invocation>>>,
}

/// What one run needs, whatever is started for it.
#[derive(Clone, Copy)]
pub(crate) struct RunContext<'a> {
    pub(crate) scratch: &'a Scratch,
    pub(crate) input: &'a str,
    pub(crate) limits: ResourceLimits,
    pub(crate) stop: Stop<'a>,
}

impl Solution {
    pub(crate) fn build(
        file: &Path,
        language: Language,
        scratch: &Scratch,
        stop: Stop<'_>,
    ) -> Result<Solution, Error> {
        let bytes = fs::read(file).map_err(Error::io(file.display()))?;
        let (text, encoding, _) = decode(&bytes);
        let is_utf8 = encoding == encoding_rs::UTF_8;
        let scan = Scan::of(&text, language.line_comment());
        let absolute = std::path::absolute(file).map_err(Error::io(file.display()))?;
        let time_left = Cell::new(ResourceLimits::BUILD.cpu_time);
        let context = BuildContext {
            file,
            absolute,
            text: &text,
            is_utf8,
            scan: &scan,
            scratch,
            stop,
            time_left,
        };
        let built = build(language, &context)?;
        let needs_stdin_file = scan.strings.iter().any(|name| match name.strip_suffix(STDIN) {
            Some("/") => cfg!(windows) && built.has_prelude,
            start => start == Some("") || start == Some("./"),
        });
        let file = file.display().to_string();
        Ok(Solution {
            language,
            source: Source::new(&file, &text),
            file,
            needs_stdin_file,
            strings: scan.strings,
            built,
            input_files: Mutex::default(),
            output_file: Mutex::default(),
            sanitized: Mutex::default(),
        })
    }

    /// Being stopped is [`Error::Stopped`].
    pub(crate) fn run(&self, context: RunContext<'_>) -> Result<Run, Error> {
        let names = self.known_input_files();
        let (mut run, mut folder) = self.start(&self.built.run, &names, 0, context)?;
        self.blame_the_machine(self.why_it_cannot_start(&run))?;
        if names.is_empty() && is_suspected(&run) {
            let names = self.find_input_files(context)?;
            if !names.is_empty() {
                (run, folder) = self.start(&self.built.run, &names, 0, context)?;
            }
        }
        run.read_input |= !self.known_input_files().is_empty();

        if run.failure() == Some(Fault::Crash) {
            run.location = self.locate(context.input, &run);
            self.blame_the_machine(self.limit_of_the_machine(&run, context))?;
            if HEAP_IS_FULL.iter().any(|words| run.stderr.contains(words)) {
                run = run.failed(Fault::OutOfMemory, "its heap is full");
            }
        }
        if run.location.is_none() {
            run.location = self.endless_recursion(&run, context);
        }
        let copy = folder.path().join(self.built_name());
        run.stderr = run.stderr.replace(&*copy.to_string_lossy(), &self.file);
        Ok(run)
    }

    pub(crate) fn notes(&self) -> Vec<String> {
        let input = lock(&self.input_files).as_ref().and_then(|files| files.note.clone());
        let output = lock(&self.output_file).as_deref().map(crate::runner::writes_a_file);
        let sanitizers = matches!(*lock(&self.sanitized), Some(None)).then_some(
            "Sanitizers are missing or do not work here, so undefined behaviour was not looked for.",
        );
        let [build, sanitizers] = [self.built.note, sanitizers].map(|note| note.map(str::to_owned));
        [build, input, output, sanitizers].into_iter().flatten().collect()
    }

    /// Runs `invocation` in a fresh folder, with the board also in the files called `names`.
    fn start(
        &self,
        invocation: &Invocation,
        names: &[String],
        depth: usize,
        RunContext { scratch, input, limits, stop }: RunContext<'_>,
    ) -> Result<(Run, RunFolder), Error> {
        let prepare = || -> io::Result<RunFolder> {
            let stdin = self.needs_stdin_file.then(|| STDIN.to_owned());
            let names = Vec::from_iter(stdin.into_iter().chain(names.iter().cloned()));
            let folder = RunFolder::new(scratch.path(), depth, &names, input)?;
            if self.built.is_copied_for_each_run {
                fs::copy(&self.built.from, folder.path().join(self.built_name()))?;
            }
            Ok(folder)
        };
        let folder = prepare().map_err(Error::io("cannot make a folder for the run"))?;
        let invocation = invocation.clone().in_fixed_environment();
        let run = scratch.run(&invocation, Some(folder.path()), input, limits, stop)?;
        let mut run = run.ok_or(Error::Stopped)?;
        run.read_input |= self.needs_stdin_file;
        if run.failure().is_none() && run.stdout.is_empty() {
            run.stdout = self.written_answer(&folder, limits).unwrap_or_default();
        }
        Ok((run, folder))
    }

    fn known_input_files(&self) -> Vec<String> {
        lock(&self.input_files).as_ref().map(|files| files.names.clone()).unwrap_or_default()
    }

    /// One thread looks for them, once, and the others wait for what it finds.
    fn find_input_files(&self, context: RunContext<'_>) -> Result<Vec<String>, Error> {
        let mut known = lock(&self.input_files);
        if let Some(files) = &*known {
            return Ok(files.names.clone());
        }
        let RunContext { scratch, limits, stop, .. } = context;
        let telling = (self.language.is_native())
            .then(|| native::naming_missing_files(&self.built.run, Tools { scratch, stop }))
            .flatten();
        let invocation = telling.as_ref().unwrap_or(&self.built.run);
        let brief =
            RunContext { limits: ResourceLimits { cpu_time: TRIAL_TIME, ..limits }, ..context };
        let trial = |names: &[String]| self.start(invocation, names, TRIAL_DEPTH, brief);
        Ok(known.insert(discover(&self.strings, trial)?).names.clone())
    }

    /// A program that reads `input.txt` often sends its answer to `output.txt`.
    fn written_answer(&self, folder: &RunFolder, limits: ResourceLimits) -> Option<String> {
        let path = folder.file_written(&self.built_name())?;
        let text = both_ends(File::open(&path).ok()?, limits.kept_bytes).ok()?;
        *lock(&self.output_file) = Some(folder.relative(&path.to_string_lossy()));
        Some(text.trim().to_owned())
    }

    fn locate(&self, input: &str, run: &Run) -> Option<Location> {
        self.source.locate(&self.built_name(), input, &run.stderr)
    }

    /// The source's name in a traceback.
    fn built_name(&self) -> String {
        self.built.from.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
