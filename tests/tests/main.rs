//! The solvers against each other. A file here runs only if it is listed below.

mod agreement;
mod limits;
mod shared_data;
mod slides;
mod work;
mod wrong_solvers;
