//! Text for a terminal. It holds ANSI styles, which the caller strips where they are not wanted.

pub use crate::bench::text as bench;
pub use crate::compare::text as comparison;
pub use crate::failure::{fault, report as failure};
pub use crate::stages::text as stages;
pub use crate::story::text as story;
pub use crate::trace::text as trace;
pub use crate::units::answer;
