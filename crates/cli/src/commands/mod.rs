//! One module for each command, with its `Args`, its `EXAMPLES` and its `run`.

pub mod bench;
pub mod check;
pub mod compare;
pub mod completions;
pub mod explain;
pub mod fuzz;
pub mod generate;
pub mod judge;
pub mod play;
pub mod solve;
pub mod trace;
