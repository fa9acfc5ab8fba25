//! Python and JavaScript. Building is a check of the syntax.
//!
//! A script runs as a copy, so nothing beside it changes its meaning: neither a `package.json`, nor
//! an old `input.txt`, nor a neighbour called `copy.py`.

use std::path::Path;
use std::{env, fs};

use super::context::{BuildContext, Built};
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

pub(super) fn python(context: &BuildContext<'_>, interpreters: &[&str]) -> Result<Built, Error> {
    let python = context.tools().python(interpreters)?;
    let python = python.in_fixed_environment().variable("PYTHONUTF8", "1");
    let mut check = python.clone().arg("-c").arg(PYTHON_BUILD).arg(&context.absolute);
    if cfg!(windows) {
        let prelude = include_str!("preludes/sitecustomize.py");
        context.scratch.write("prelude/sitecustomize.py", prelude)?;
        check = check.arg(context.scratch.path().join("prelude"));
    }
    let path = context.compile(&check, &context.absolute)?.stdout;
    let (python, name) = (python.arg("-B").variable("PYTHONPATH", path), format!("{STEM}.py"));

    // Byte for byte, since Python has its own rules for a source's encoding.
    let bytes = fs::read(context.file).map_err(Error::io(context.file.display()))?;
    Ok(Built {
        with_small_stack: Some(python.clone().arg("-c").arg(PYTHON_WITH_SMALL_STACK).arg(&name)),
        ..copied(python.arg(&name), &context.scratch.write(&name, bytes)?)
    })
}

fn copied(run: Invocation, copy: &Path) -> Built {
    Built { is_copied_for_each_run: true, has_prelude: true, ..Built::new(run, copy) }
}

pub(super) fn javascript(context: &BuildContext<'_>) -> Result<Built, Error> {
    let node = context.tools().node()?.in_fixed_environment();
    let check = |file: &Path| context.compile(&node.clone().arg("--check").arg(file), file);
    let prelude = context.scratch.write("prelude.cjs", include_str!("preludes/node.cjs"))?;
    let run = node.clone().arg("--require").arg(prelude);
    if imports_a_neighbour(context) {
        check(&context.absolute)?;
        let note = Some("It imports another file, which a judge will not have.");
        let in_place = Built::new(run.arg(&context.absolute), &context.absolute);
        return Ok(Built { note, has_prelude: true, ..in_place });
    }

    let packages = context.home().ancestors().map(|folder| folder.join("node_modules"));
    let inherited = env::var_os("NODE_PATH");
    let packages = packages.chain(inherited.iter().flat_map(env::split_paths));
    let run = run.variable("NODE_PATH", env::join_paths(packages).unwrap_or_default());
    let is_module = context.file.extension().is_some_and(|extension| extension == "mjs")
        || context.scan.code.contains("import ");
    context.first_that_builds(
        if is_module { ["mjs", "cjs"] } else { ["cjs", "mjs"] },
        |extension| {
            let name = format!("{STEM}.{extension}");
            let copy = context.scratch.write(&name, context.text)?;
            check(&copy)?;
            Ok(copied(run.clone().arg(name), &copy))
        },
    )
}

/// node looks for such a module beside the script and nowhere else, so a copy would not find it.
fn imports_a_neighbour(context: &BuildContext<'_>) -> bool {
    context.scan.strings.iter().filter(|name| name.starts_with('.')).any(|name| {
        let files = ["", ".js", "/index.js"].map(|end| context.home().join(name.clone() + end));
        files.iter().any(|file| file.is_file() && file.to_string_lossy().ends_with("js"))
    })
}
