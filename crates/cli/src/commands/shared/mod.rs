//! What several commands share: flags, input, output and Ctrl-C.

pub(crate) mod batch;
pub(crate) mod destination;
pub(crate) mod input;
pub(crate) mod interrupt;
pub(crate) mod options;
pub(crate) mod output;
pub(crate) mod program_choice;
pub(crate) mod saved_case;
pub(crate) mod solvers;
