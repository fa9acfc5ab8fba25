//! The solvers against each other. A file here runs only if it is listed below.

mod agreement;
mod inexact;
mod limits;
mod planted_bugs;
mod shared_data;
mod slides;
mod slowest;
mod work;
mod wrong_solvers;
