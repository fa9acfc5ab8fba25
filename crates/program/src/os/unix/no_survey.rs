//! Where there is no `/proc`, nothing is known of a process until it ends.

use std::path::Path;

use rustix::process::Pid;

use crate::caps::Usage;

pub(super) fn usage(_group: Pid, _program: Pid) -> Usage {
    Usage::default()
}

pub(super) fn with_temporary_folder(_folder: &Path) -> Vec<Pid> {
    Vec::new()
}
