//! Python and JavaScript. Building is a check of the syntax.
//!
//! A script runs as a copy, so nothing beside it changes its meaning: neither a `package.json`, nor
//! an old `input.txt`, nor a neighbour called `copy.py`.

use std::path::Path;
use std::{env, fs};

use super::workshop::{Built, Workshop};
use crate::program::error::Error;
use crate::program::scratch::Invocation;

/// The name of a copy, which no module will have.
const STEM: &str = "maxtile-solution";

/// Checks the syntax. Then it prints a search path on which the user's own modules come last.
const PYTHON_BUILD: &str = "import os, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
path = sys.argv[2:] + [folder for folder in sys.path if folder] + [os.path.dirname(sys.argv[1])]
sys.stdout.buffer.write(os.fsencode(os.pathsep.join(path)))";

/// Runs a script, and ignores its request for a deeper stack.
const PYTHON_WITH_SMALL_STACK: &str = "import runpy, sys
sys.setrecursionlimit = lambda limit: None
runpy.run_path(sys.argv.pop(), run_name='__main__')";

pub(super) fn python(workshop: &Workshop<'_>, interpreters: &[&str]) -> Result<Built, Error> {
    let python = workshop.tools().python(interpreters)?;
    let python = python.in_fixed_environment().variable("PYTHONUTF8", "1");
    let mut check = python.clone().arg("-c").arg(PYTHON_BUILD).arg(&workshop.absolute);
    if cfg!(windows) {
        let prelude = include_str!("preludes/sitecustomize.py");
        workshop.scratch.write("prelude/sitecustomize.py", prelude)?;
        check = check.arg(workshop.scratch.path().join("prelude"));
    }
    let path = workshop.compile(&check, &workshop.absolute)?.stdout;
    let (python, name) = (python.arg("-B").variable("PYTHONPATH", path), format!("{STEM}.py"));

    // Byte for byte, since Python has its own rules for a source's encoding.
    let bytes = fs::read(workshop.file).map_err(Error::io(workshop.file.display()))?;
    Ok(Built {
        with_small_stack: Some(python.clone().arg("-c").arg(PYTHON_WITH_SMALL_STACK).arg(&name)),
        ..copied(python.arg(&name), &workshop.scratch.write(&name, bytes)?)
    })
}

fn copied(run: Invocation, copy: &Path) -> Built {
    Built { is_copied_for_each_run: true, has_prelude: true, ..Built::new(run, copy) }
}

pub(super) fn javascript(workshop: &Workshop<'_>) -> Result<Built, Error> {
    let node = workshop.tools().node()?.in_fixed_environment();
    let check = |file: &Path| workshop.compile(&node.clone().arg("--check").arg(file), file);
    let prelude = workshop.scratch.write("prelude.cjs", include_str!("preludes/node.cjs"))?;
    let run = node.clone().arg("--require").arg(prelude);
    if imports_a_neighbour(workshop) {
        check(&workshop.absolute)?;
        let note = Some("It imports another file, which a judge will not have.");
        let in_place = Built::new(run.arg(&workshop.absolute), &workshop.absolute);
        return Ok(Built { note, has_prelude: true, ..in_place });
    }

    let packages = workshop.home().ancestors().map(|folder| folder.join("node_modules"));
    let inherited = env::var_os("NODE_PATH");
    let packages = packages.chain(inherited.iter().flat_map(env::split_paths));
    let run = run.variable("NODE_PATH", env::join_paths(packages).unwrap_or_default());
    let is_module = workshop.file.extension().is_some_and(|extension| extension == "mjs")
        || workshop.scan.code.contains("import ");
    workshop.first_that_builds(
        if is_module { ["mjs", "cjs"] } else { ["cjs", "mjs"] },
        |extension| {
            let name = format!("{STEM}.{extension}");
            let copy = workshop.scratch.write(&name, workshop.text)?;
            check(&copy)?;
            Ok(copied(run.clone().arg(name), &copy))
        },
    )
}

/// node looks for such a module beside the script and nowhere else, so a copy would not find it.
fn imports_a_neighbour(workshop: &Workshop<'_>) -> bool {
    workshop.scan.strings.iter().filter(|name| name.starts_with('.')).any(|name| {
        let files = ["", ".js", "/index.js"].map(|end| workshop.home().join(name.clone() + end));
        files.iter().any(|file| file.is_file() && file.to_string_lossy().ends_with("js"))
    })
}
