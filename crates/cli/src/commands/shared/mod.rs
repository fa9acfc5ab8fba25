//! What several commands share: flags, input, output and Ctrl-C.

pub mod batch;
pub mod destination;
pub mod input;
pub mod interrupt;
pub mod options;
pub mod output;
pub mod program_choice;
pub mod saved_case;
pub mod solvers;
