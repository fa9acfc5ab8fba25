//! Seeded boards. A seed gives the same ones in every release.
//!
//! [`generate()`] gives a board of any family, and [`suite()`] the judge's fixed boards.

pub mod corpus;
mod deep;
mod family;
mod named;
mod pair;
mod random;
mod slow;
mod stream;
mod suite;
mod tight;
mod transform;

pub use self::deep::{candidate, doubling_chain, needing};
pub use self::family::{Family, JUDGE_EXPONENTS, a_judge_could_give, power, with_a_tile};
pub use self::named::{NoBoard, TIGHT, families, generate};
pub use self::pair::{any_pair, pair_board};
pub use self::random::Random;
pub use self::slow::{distant_pair, mutated, slow_candidate};
pub use self::stream::Stream;
pub use self::suite::{labelled_suite, suite};
pub use self::tight::{close_values, few_small_tiles, sequences_to, tight, tight_board};
pub use self::transform::{TOP_RANK, placed, scaled, spread};
