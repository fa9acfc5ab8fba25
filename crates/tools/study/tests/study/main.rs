//! Stories, stages, traces, comparisons and the rule bench, through the public interface.

mod compare;
mod rules;
mod story;
mod trace;
