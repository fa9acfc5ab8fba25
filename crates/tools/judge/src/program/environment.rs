//! The environment variables that a process gets.

use std::env;
use std::process::Command;

/// These say where a program's interpreter, libraries and modules are. The last five are Windows'.
const PLACES: [&str; 13] = [
    "PATH",
    "HOME",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "DYLD_FALLBACK_LIBRARY_PATH",
    "JAVA_HOME",
    "PYTHONHOME",
    "PYTHONPATH",
    "APPDATA",
    "COMSPEC",
    "PATHEXT",
    "SYSTEMROOT",
    "USERPROFILE",
];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Environment {
    /// For a command of the user's own, a compiler or a version manager, which may need any variable.
    #[default]
    Inherited,
    /// For a solution, so that no setting of the user's changes what it prints.
    Fixed,
}

impl Environment {
    pub(crate) fn apply(self, command: &mut Command) {
        match self {
            // Its output is read by us, and not by a terminal.
            Environment::Inherited => command.env_remove("FORCE_COLOR"),
            Environment::Fixed => command
                .env_clear()
                .envs(PLACES.iter().filter_map(|name| Some((name, env::var_os(name)?))))
                // The JVM takes the encoding of file names from it, and a class may have a Korean name.
                .env("LC_ALL", "C.UTF-8"),
        };
    }
}
