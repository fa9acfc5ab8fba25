//! Python and JavaScript. Building is a check of the syntax.
//!
//! A script runs as a copy, so nothing beside it changes its meaning: neither a `package.json`, nor
//! an old `input.txt`, nor a neighbour called `copy.py`.

use std::path::Path;
use std::{env, fs};

use super::workshop::{Built, Workshop, first_that_builds};
use crate::error::Error;
use crate::scratch::Invocation;

/// The name of a copy, which no module will have.
const STEM: &str = "maxtile-solution";

/// Checks the syntax, and prints where the interpreter really is: a version manager's `python3` is
/// a shell script that takes longer than most solutions. Then it prints a search path on which the
/// user's own modules come last.
const PYTHON_BUILD: &str = "import os, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
path = os.pathsep.join([folder for folder in sys.path if folder] + [os.path.dirname(sys.argv[1])])
sys.stdout.buffer.write(os.fsencode(sys.executable + '\\n' + path))";

pub(super) fn python(workshop: &Workshop<'_>, interpreters: &[&str]) -> Result<Built, Error> {
    let python = Invocation::of_tool(interpreters)?;
    let check = python.clone().arg("-c").arg(PYTHON_BUILD).arg(&workshop.absolute);
    let printed = workshop.compile(&check, &workshop.absolute)?.stdout;
    let (executable, path) = printed.split_once('\n').unwrap_or_default();
    let python = if Path::new(executable).is_file() { Invocation::new(executable) } else { python };

    let name = format!("{STEM}.py");
    let run = python.arg("-B").arg(&name).variable("PYTHONPATH", path);
    // Byte for byte, since Python has its own rules for a source's encoding.
    let bytes = fs::read(workshop.file).map_err(Error::io(workshop.file.display()))?;
    Ok(Built { is_copied_for_each_run: true, ..Built::new(run, &workshop.copy_as(&name, bytes)?) })
}

pub(super) fn javascript(workshop: &Workshop<'_>) -> Result<Built, Error> {
    let node = Invocation::of_tool(&["node"])?;
    let check = |file: &Path| workshop.compile(&node.clone().arg("--check").arg(file), file);
    let run = node.clone().arg("--stack-size=65536");
    if imports_a_neighbour(workshop) {
        check(&workshop.absolute)?;
        let note = Some("It imports another file, which a judge will not have.");
        return Ok(Built { note, ..Built::new(run.arg(&workshop.absolute), &workshop.absolute) });
    }

    let packages = workshop.home().ancestors().map(|folder| folder.join("node_modules"));
    let inherited = env::var_os("NODE_PATH");
    let packages = packages.chain(inherited.iter().flat_map(env::split_paths));
    let run = run.variable("NODE_PATH", env::join_paths(packages).unwrap_or_default());
    let is_module = workshop.file.extension().is_some_and(|extension| extension == "mjs")
        || workshop.scan.code.contains("import ");
    first_that_builds(if is_module { ["mjs", "cjs"] } else { ["cjs", "mjs"] }, |extension| {
        let name = format!("{STEM}.{extension}");
        let copy = workshop.copy_as(&name, workshop.text)?;
        check(&copy)?;
        Ok(Built { is_copied_for_each_run: true, ..Built::new(run.clone().arg(name), &copy) })
    })
}

/// node looks for such a module beside the script and nowhere else, so a copy would not find it.
fn imports_a_neighbour(workshop: &Workshop<'_>) -> bool {
    workshop.scan.strings.iter().filter(|name| name.starts_with('.')).any(|name| {
        let files = ["", ".js", "/index.js"].map(|end| workshop.home().join(name.clone() + end));
        files.iter().any(|file| file.is_file() && file.to_string_lossy().ends_with("js"))
    })
}
