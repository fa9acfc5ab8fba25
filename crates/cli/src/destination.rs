//! The one way to disk. A path is checked before the work starts, and a file is replaced in one step.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use maxtile_text::printable;
use same_file::{Handle, is_same_file};
use tempfile::NamedTempFile;

use crate::output::note;

/// Enough of a file to tell its kind.
const OPENING_BYTES: u64 = 4096;

/// What a command writes. It replaces only a file of the same kind, or an empty one.
#[derive(Clone, Copy)]
pub enum Kind {
    Page,
    Benchmark,
    Times,
    Chart,
    Verdicts,
    /// The `.in` or `.out` file of a test case.
    Case,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Kind::Page => "an HTML page",
            Kind::Benchmark => "a saved benchmark",
            Kind::Times => "a table of times",
            Kind::Chart => "an SVG chart",
            Kind::Verdicts => "a table of verdicts",
            Kind::Case => "a test case",
        }
    }

    fn fits(self, opening: &str) -> bool {
        let opening = opening.trim_start_matches('\u{feff}').trim_start().to_lowercase();
        opening.is_empty()
            || match self {
                Kind::Page => opening.starts_with("<!doctype html") || opening.starts_with("<html"),
                Kind::Benchmark => {
                    opening.starts_with('{') && opening.contains("\"maxtile-bench\"")
                }
                Kind::Times => opening.starts_with("solver,family,"),
                Kind::Chart => opening.starts_with("<svg"),
                Kind::Verdicts => opening.starts_with("program,verdict,"),
                Kind::Case => opening.split_whitespace().all(|word| word.parse::<u64>().is_ok()),
            }
    }
}

/// The files that one command reads and writes.
pub struct Files {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

impl Files {
    /// No output may be one of `inputs`, under any name.
    pub fn reading(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Files {
        let inputs = inputs.into_iter().map(|path| path.as_ref().to_owned()).collect();
        Files { inputs, outputs: Vec::new() }
    }

    /// Checks that `path` can be written, and that this would lose nothing.
    pub fn output(&mut self, path: &Path, kind: Kind) -> Result<Destination> {
        let target = self.target(path, kind).with_context(|| cannot_write(path))?;
        Ok(Destination { path: path.to_owned(), target })
    }

    /// [`Files::output`] for a flag that may be absent.
    pub fn optional(&mut self, path: Option<&Path>, kind: Kind) -> Result<Option<Destination>> {
        path.map(|path| self.output(path, kind)).transpose()
    }

    fn target(&mut self, path: &Path, kind: Kind) -> Result<Target> {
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
        ensure!(!self.outputs.contains(&file), "it is given for two outputs");
        draft_beside(&file)?;
        self.outputs.push(file.clone());
        Ok(Target::File(file))
    }
}

/// Makes a folder for files whose names are not known yet, and checks that it can be written.
pub fn prepare_folder(folder: &Path) -> Result<()> {
    let prepared = fs::create_dir_all(folder).and_then(|()| draft_beside(&folder.join("any")));
    prepared.map(drop).with_context(|| cannot_write(folder))
}

enum Target {
    /// With every link followed, so that a link stays one.
    File(PathBuf),
    /// A pipe or a terminal, which cannot be replaced.
    Device,
    /// `/dev/stdout` or `/dev/stderr` sent to a file, which the shell holds open.
    Stdout,
    Stderr,
}

/// A path that has passed the checks.
pub struct Destination {
    path: PathBuf,
    target: Target,
}

impl Destination {
    /// Writes `contents`, and says so on standard error.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        self.write_quietly(contents)?;
        note(format_args!("wrote {}", printable(&self.path.display().to_string())));
        Ok(())
    }

    /// Writes `contents`. If that fails, a file is left as it was.
    pub fn write_quietly(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        let contents = contents.as_ref();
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

fn check_replaceable(path: &Path, kind: Kind) -> Result<()> {
    // Renaming would ignore the file's own protection, so ask for the right to write it.
    let file: File = OpenOptions::new().read(true).write(true).open(path)?;
    let mut opening = Vec::new();
    file.take(OPENING_BYTES).read_to_end(&mut opening)?;
    ensure!(
        kind.fits(&String::from_utf8_lossy(&opening)),
        "it exists and is not {}. Choose another name, or delete it first",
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
