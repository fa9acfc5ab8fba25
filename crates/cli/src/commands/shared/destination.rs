//! The one way to disk. A path is checked before the work starts, and a file is replaced in one step.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use maxtile_bench::Results;
use maxtile_boards::text::printable;
use maxtile_render::{chart, page};
use same_file::{Handle, is_same_file};
use tempfile::NamedTempFile;

use crate::commands::shared::interrupt;
use crate::commands::shared::output::{Output, note};

/// The path that means standard output.
const DASH: &str = "-";

/// What a command writes. It replaces only an empty file, or its own output of the same kind.
#[derive(Clone, Copy)]
pub(crate) enum FileKind {
    Page,
    Benchmark,
    Times,
    Chart,
    Verdicts,
    /// The `.in` or `.out` file of a test case.
    Case,
}

impl FileKind {
    fn name(self) -> &'static str {
        match self {
            FileKind::Page => "an HTML page",
            FileKind::Benchmark => "a saved benchmark",
            FileKind::Times => "a table of times",
            FileKind::Chart => "an SVG chart",
            FileKind::Verdicts => "a table of verdicts",
            FileKind::Case => "a test case",
        }
    }

    fn is_unedited(self, text: &str) -> bool {
        match self {
            FileKind::Page => page::is_unedited_page(text),
            FileKind::Benchmark => Results::from_json(text).is_ok(),
            FileKind::Times => maxtile_bench::view::is_unedited_csv(text),
            FileKind::Chart => chart::is_unedited_chart(text),
            FileKind::Verdicts => maxtile_judge::view::is_unedited_csv(text),
            FileKind::Case => text.split_whitespace().all(|word| word.parse::<u64>().is_ok()),
        }
    }
}

/// The files that one command reads and writes.
pub(crate) struct Files {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
    is_any_due: bool,
}

impl Files {
    /// No output may be one of `inputs`, under any name.
    pub(crate) fn reading(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Files {
        let inputs = inputs.into_iter().map(|path| path.as_ref().to_owned()).collect();
        Files { inputs, outputs: Vec::new(), is_any_due: false }
    }

    /// Checks that `path` can be written, and that this would lose nothing.
    pub(crate) fn output(&mut self, path: &Path, kind: FileKind) -> Result<Destination> {
        let target = self.target(path, kind).with_context(|| cannot_write(path))?;
        Ok(Destination { path: path.to_owned(), kind, target })
    }

    /// [`Files::output`] for a flag that may be absent.
    pub(crate) fn optional(
        &mut self,
        path: Option<&Path>,
        kind: FileKind,
    ) -> Result<Option<Destination>> {
        path.map(|path| self.output(path, kind)).transpose()
    }

    /// Where the command's own text goes: to standard error, if a file has taken standard output.
    pub(crate) fn text_output(&self) -> Output {
        match self.outputs.iter().any(|path| path == Path::new(DASH)) {
            true => Output::on_standard_error(),
            false => Output::beside_files(self.is_any_due),
        }
    }

    fn claim(&mut self, output: &Path) -> Result<()> {
        ensure!(!self.outputs.iter().any(|other| other == output), "it is given for two outputs");
        self.outputs.push(output.to_owned());
        Ok(())
    }

    fn target(&mut self, path: &Path, kind: FileKind) -> Result<Target> {
        self.is_any_due = true;
        if path == Path::new(DASH) {
            return self.claim(path).map(|()| Target::Stdout);
        }
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => bail!("it is a folder"),
            Ok(metadata) if !metadata.is_file() => return Ok(Target::Device),
            Ok(_) => {
                let is_input = self.inputs.iter().any(|input| is_same_regular_file(input, path));
                ensure!(!is_input, "it is an input of this command");
                if let Some(stream) = standard_stream(path) {
                    return Ok(stream);
                }
                check_replaceable(path, kind)?;
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
        }
        let file = resolved(path)?;
        self.claim(&file)?;
        draft_beside(&file)?;
        Ok(Target::File(file))
    }
}

/// Makes a folder for files whose names are not known yet, and checks that it can be written.
pub(crate) fn prepare_folder(folder: &Path) -> Result<()> {
    let prepared = fs::create_dir_all(folder).and_then(|()| draft_beside(&folder.join("any")));
    prepared.map(drop).with_context(|| cannot_write(folder))
}

enum Target {
    /// With every link followed, so that a link stays one.
    File(PathBuf),
    /// A pipe or a terminal, which cannot be replaced.
    Device,
    /// `-`, or `/dev/stdout` or `/dev/stderr` sent to a file, which the shell holds open.
    Stdout,
    Stderr,
}

/// A path that has passed the checks.
pub(crate) struct Destination {
    path: PathBuf,
    kind: FileKind,
    target: Target,
}

impl Destination {
    /// Writes `contents`, and says so on standard error. What an interrupted run has is only a
    /// part, so it does not take the place of an earlier run's.
    pub(crate) fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        let name = printable(&self.path.display().to_string());
        let has_contents = |file: &Path| fs::metadata(file).is_ok_and(|file| file.len() > 0);
        if interrupt::happened() && matches!(&self.target, Target::File(file) if has_contents(file))
        {
            note(format_args!("kept {name} as it was, since this run was interrupted"));
            return Ok(());
        }
        self.write_quietly(contents)?;
        if self.path != Path::new(DASH) {
            note(format_args!("wrote {name}"));
        }
        Ok(())
    }

    /// Writes `contents`. If that fails, a file is left as it was.
    pub(crate) fn write_quietly(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        let contents = contents.as_ref();
        if let Target::File(file) = &self.target
            && file.exists()
        {
            // It may have been edited while the command ran.
            check_replaceable(file, self.kind).with_context(|| cannot_write(&self.path))?;
        }
        match &self.target {
            Target::File(file) => replace(file, contents),
            Target::Device => fs::write(&self.path, contents),
            Target::Stdout => io::stdout().write_all(contents).and_then(|()| io::stdout().flush()),
            Target::Stderr => io::stderr().write_all(contents),
        }
        .with_context(|| cannot_write(&self.path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Comparing opens both, and opening a pipe would wait for its other end.
fn is_same_regular_file(input: &Path, file: &Path) -> bool {
    input.is_file() && is_same_file(input, file).unwrap_or(false)
}

fn standard_stream(path: &Path) -> Option<Target> {
    let file = Handle::from_path(path).ok()?;
    [(Handle::stdout(), Target::Stdout), (Handle::stderr(), Target::Stderr)]
        .into_iter()
        .find_map(|(stream, target)| (stream.ok()? == file).then_some(target))
}

fn check_replaceable(path: &Path, kind: FileKind) -> Result<()> {
    // Renaming would ignore the file's own protection, so ask for the right to write it.
    let file: File = OpenOptions::new().read(true).write(true).open(path)?;
    let is_ours = match io::read_to_string(file) {
        Err(error) if error.kind() == io::ErrorKind::InvalidData => false,
        text => text.map(|text| text.trim().is_empty() || kind.is_unedited(&text))?,
    };
    ensure!(
        is_ours,
        "it exists and is not {} as maxtile wrote it. Choose another name, or delete it first",
        kind.name()
    );
    Ok(())
}

/// The one name of a file that need not exist yet.
fn resolved(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), names_a_folder)
    else {
        bail!("it names a folder");
    };
    match fs::read_link(&path) {
        Ok(target) => resolved(&folder.join(target)),
        Err(_) => Ok(folder.canonicalize()?.join(name)),
    }
}

/// In the same folder, since only there is renaming a single step.
fn draft_beside(file: &Path) -> io::Result<NamedTempFile> {
    let folder = file.parent().expect("a resolved file has a folder");
    // An ordinary new file, whose rights follow the umask.
    tempfile::Builder::new().prefix(".maxtile-").make_in(folder, |path| File::create_new(path))
}

fn replace(file: &Path, contents: &[u8]) -> io::Result<()> {
    let mut draft = draft_beside(file)?;
    if let Ok(old) = fs::metadata(file) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    Ok(())
}
