//! Makes boards: seeded families, boards that leave no room for error, and the stored ones.

pub mod answer;
pub mod corpus;
pub mod family;
pub mod misses;
pub mod pair;
pub mod random;
pub mod shrink;
pub mod stream;
pub mod suite;
pub mod tight;
