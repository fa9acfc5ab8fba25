//! Views of a judge's verdicts.
#![cfg(feature = "programs")]
