//! A built source file. Beyond running it, this gives it its files and reads its tracebacks.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use maxtile_core::Stop;
use maxtile_verdict::language::Language;
use maxtile_verdict::{Fault, Location, Run, Source};

use crate::build::{Built, Workshop, build, native};
use crate::caps::{Caps, MIB};
use crate::error::Error;
use crate::input_file::{InputFiles, discover, is_suspected};
use crate::run_folder::RunFolder;
use crate::scan::{Scan, decode};
use crate::scratch::{Invocation, Scratch};
use crate::supervise::both_ends;

/// A trial need only get as far as opening its input, and may look this many folders up for it.
const TRIAL_TIME: Duration = Duration::from_secs(2);
const TRIAL_DEPTH: usize = 6;

/// Sanitizers take about this many times the time and memory.
const SANITIZER_COST: u32 = 3;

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
    /// `None` until a run has seemed to look for a file.
    input_files: Mutex<Option<InputFiles>>,
    output_file: Mutex<Option<String>>,
    /// `None` until it is first needed, and `Some(None)` if there are no sanitizers.
    sanitized: Mutex<Option<Option<Invocation>>>,
}

/// What one run needs, whatever is started for it.
#[derive(Clone, Copy)]
pub(crate) struct Occasion<'a> {
    pub(crate) scratch: &'a Scratch,
    pub(crate) input: &'a str,
    pub(crate) caps: Caps,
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
        let (text, is_utf8) = decode(&bytes);
        let scan = Scan::of(&text, language.line_comment());
        let absolute = std::path::absolute(file).map_err(Error::io(file.display()))?;
        let workshop =
            Workshop { file, absolute, text: &text, is_utf8, scan: &scan, scratch, stop };
        let built = build(language, &workshop)?;
        let file = file.display().to_string();
        Ok(Solution {
            language,
            source: Source::new(&file, &text),
            file,
            strings: scan.strings,
            built,
            input_files: Mutex::default(),
            output_file: Mutex::default(),
            sanitized: Mutex::default(),
        })
    }

    /// Being stopped is [`Error::Stopped`].
    pub(crate) fn run(&self, occasion: Occasion<'_>) -> Result<Run, Error> {
        let names = self.known_input_files();
        let (mut run, mut folder) = self.start(&self.built.run, &names, 0, occasion)?;
        if names.is_empty() && is_suspected(&run) {
            let names = self.find_input_files(occasion)?;
            if !names.is_empty() {
                (run, folder) = self.start(&self.built.run, &names, 0, occasion)?;
            }
        }
        run.read_input |= !self.known_input_files().is_empty();

        if run.failure().is_none() && run.stdout.is_empty() {
            run.stdout = self.written_answer(&folder, occasion.caps).unwrap_or_default();
        }
        if run.failure() == Some(Fault::Crash) {
            run.location = self.source.locate(&self.built_name(), &run.stderr);
            if HEAP_IS_FULL.iter().any(|words| run.stderr.contains(words)) {
                run = run.failed(Fault::OutOfMemory, "its heap is full");
            }
        }
        if run.failure() == Some(Fault::OutOfMemory) && run.location.is_none() {
            run.location = self.endless_recursion(occasion);
        }
        let copy = folder.path().join(self.built_name());
        run.stderr = run.stderr.replace(&*copy.to_string_lossy(), &self.file);
        Ok(run)
    }

    pub(crate) fn inspect(&self, occasion: Occasion<'_>) -> Option<Location> {
        let Occasion { scratch, caps, stop, .. } = occasion;
        let compiler = self.built.compiler.as_ref()?;
        let sanitized = {
            let mut sanitized = lock(&self.sanitized);
            if sanitized.is_none() {
                *sanitized = Some(native::with_sanitizers(compiler, scratch, stop).ok()?);
            }
            sanitized.clone()??
        };
        let caps = Caps {
            cpu_time: caps.cpu_time.saturating_mul(SANITIZER_COST),
            memory: caps.memory * u64::from(SANITIZER_COST),
            kept_bytes: MIB,
            ..caps
        };
        let names = self.known_input_files();
        let (run, _) = self.start(&sanitized, &names, 0, Occasion { caps, ..occasion }).ok()?;
        if cannot_start_sanitizers(&run.stderr) {
            *lock(&self.sanitized) = Some(None);
        }
        run.failure().and_then(|_| self.source.locate(&self.built_name(), &run.stderr))
    }

    pub(crate) fn notes(&self) -> Vec<String> {
        let input = lock(&self.input_files).as_ref().and_then(|files| files.note.clone());
        let output = (lock(&self.output_file).as_ref())
            .map(|name| format!("It writes its answer to {name}, where a judge will not look."));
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
        Occasion { scratch, input, caps, stop }: Occasion<'_>,
    ) -> Result<(Run, RunFolder), Error> {
        let prepare = || -> io::Result<RunFolder> {
            let folder = RunFolder::new(scratch.path(), depth, names, input)?;
            if self.built.is_copied_for_each_run {
                fs::copy(&self.built.from, folder.path().join(self.built_name()))?;
            }
            Ok(folder)
        };
        let folder = prepare().map_err(Error::io("cannot make a folder for the run"))?;
        let run = scratch.run(invocation, Some(folder.path()), input, caps, stop)?;
        Ok((run.ok_or(Error::Stopped)?, folder))
    }

    fn known_input_files(&self) -> Vec<String> {
        lock(&self.input_files).as_ref().map(|files| files.names.clone()).unwrap_or_default()
    }

    /// One thread looks for them, once, and the others wait for what it finds.
    fn find_input_files(&self, occasion: Occasion<'_>) -> Result<Vec<String>, Error> {
        let mut known = lock(&self.input_files);
        if let Some(files) = &*known {
            return Ok(files.names.clone());
        }
        let Occasion { scratch, caps, stop, .. } = occasion;
        let telling = (self.language.is_native())
            .then(|| native::naming_missing_files(&self.built.run, scratch, stop))
            .flatten();
        let invocation = telling.as_ref().unwrap_or(&self.built.run);
        let brief = Occasion { caps: Caps { cpu_time: TRIAL_TIME, ..caps }, ..occasion };
        let trial = |names: &[String]| self.start(invocation, names, TRIAL_DEPTH, brief);
        Ok(known.insert(discover(&self.strings, trial)?).names.clone())
    }

    fn endless_recursion(&self, occasion: Occasion<'_>) -> Option<Location> {
        let (invocation, names) = (self.built.with_small_stack.as_ref()?, self.known_input_files());
        let (run, _) = self.start(invocation, &names, 0, occasion).ok()?;
        self.source.locate(&self.built_name(), &run.stderr)
    }

    /// A program that reads `input.txt` often sends its answer to `output.txt`.
    fn written_answer(&self, folder: &RunFolder, caps: Caps) -> Option<String> {
        let path = folder.file_written(&self.built_name())?;
        let text = both_ends(File::open(&path).ok()?, caps.kept_bytes).ok()?;
        *lock(&self.output_file) = Some(folder.relative(&path.to_string_lossy()));
        Some(text.trim().to_owned())
    }

    /// The source's name in a traceback.
    fn built_name(&self) -> String {
        self.built.from.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// They link, but fail before `main`, as under a limit on address space or without their library.
fn cannot_start_sanitizers(stderr: &str) -> bool {
    ["shadow memory range", "ReserveShadowMemoryRange", "ASan runtime", "loading shared libraries"]
        .iter()
        .any(|words| stderr.to_lowercase().contains(&words.to_lowercase()))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
