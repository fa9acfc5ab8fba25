//! Replays, stages, traces, comparisons and the rule bench, through the public interface.

mod compare;
mod replay;
mod rules;
mod trace;
