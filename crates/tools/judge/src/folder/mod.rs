//! Folders as people hand them in: the files in them, and the test cases that those make.

mod cases;
mod pairing;
mod passed_over;
mod tools;
mod walk;

pub use self::cases::{TestFile, read, read_file};
pub use self::passed_over::PassedOver;
pub(crate) use self::passed_over::{Reason, is_archive};
pub(crate) use self::walk::files;
