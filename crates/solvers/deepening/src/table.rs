//! The transposition table: the boards that a search has seen, shared by its threads, in bounded memory.
//!
//! An entry is 120 bits of a board's fingerprint and the 8 bits of its moves left. The table starts
//! empty and doubles as it fills, so a small search pays for a small one. At its cap, or when the
//! system has no more memory, it forgets, which only makes the search repeat work.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};

use crate::memory::is_available;

/// Enough that threads seldom meet, and that growing one shard takes little extra memory.
const SHARDS: usize = 16;

/// The entries that share a cache line. Zero is a free slot, since moves left are never zero.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([u128; 4]);

#[derive(Default)]
struct Shard {
    buckets: Vec<Bucket>,
    entries: usize,
}

pub struct TranspositionTable {
    /// Made at the first look-up, which a search of few moves never has.
    shards: LazyLock<Vec<Mutex<Shard>>>,
    max_buckets_per_shard: usize,
    bytes: AtomicUsize,
    refused: AtomicBool,
}

impl TranspositionTable {
    /// A table that stays within `capacity` bytes, or within one bucket a shard if that is more.
    pub fn new(capacity: usize) -> TranspositionTable {
        TranspositionTable {
            shards: LazyLock::new(|| (0..SHARDS).map(|_| Mutex::default()).collect()),
            // The extra share is for the shard that is being copied.
            max_buckets_per_shard: (capacity / (SHARDS + 1) / size_of::<Bucket>()).max(1),
            bytes: AtomicUsize::new(0),
            refused: AtomicBool::new(false),
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    /// Notes a visit with `left` moves left, at least one, and says whether an earlier visit covers it.
    pub fn check_and_insert(&self, fingerprint: u128, left: u8) -> bool {
        let shard = &self.shards[(fingerprint >> 8) as usize % SHARDS];
        let mut shard = shard.lock().unwrap_or_else(PoisonError::into_inner);
        if shard.entries >= 2 * shard.buckets.len() {
            self.grow(&mut shard);
        }
        shard.check_and_insert(fingerprint & !0xff | u128::from(left))
    }

    fn grow(&self, shard: &mut Shard) {
        let before = shard.buckets.len();
        let after = (2 * before).max(4).min(self.max_buckets_per_shard);
        if after == before || self.refused.load(Ordering::Relaxed) {
            return;
        }
        if is_available(after * size_of::<Bucket>()) {
            shard.move_to(vec![Bucket::default(); after]);
            self.bytes.fetch_add((after - before) * size_of::<Bucket>(), Ordering::Relaxed);
        } else {
            self.refused.store(true, Ordering::Relaxed);
        }
    }
}

impl Shard {
    fn check_and_insert(&mut self, entry: u128) -> bool {
        let index = ((entry >> 64) * self.buckets.len() as u128) >> 64;
        let Some(Bucket(slots)) = self.buckets.get_mut(index as usize) else { return false };
        if let Some(earlier) = slots.iter_mut().find(|slot| **slot >> 8 == entry >> 8) {
            let covered = *earlier >= entry;
            *earlier = entry.max(*earlier);
            return covered;
        }
        // The entry with the fewest moves left is the cheapest to search again. Among equals the
        // oldest goes: the newest is put last.
        let victim = (0..slots.len()).min_by_key(|&slot| slots[slot] as u8).unwrap_or(0);
        self.entries += usize::from(slots[victim] == 0);
        slots[victim..].rotate_left(1);
        slots[slots.len() - 1] = entry;
        false
    }

    fn move_to(&mut self, buckets: Vec<Bucket>) {
        let old = std::mem::replace(self, Shard { buckets, entries: 0 });
        for entry in old.buckets.iter().flat_map(|bucket| bucket.0).filter(|&entry| entry != 0) {
            self.check_and_insert(entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use xxhash_rust::xxh3::xxh3_128;

    use super::*;

    fn fingerprint(number: u32) -> u128 {
        xxh3_128(&number.to_le_bytes())
    }

    #[test]
    fn a_visit_covers_later_ones_with_no_more_moves() {
        let table = TranspositionTable::new(1 << 20);
        let covered = [3, 3, 2, 4, 3].map(|left| table.check_and_insert(fingerprint(1), left));
        assert_eq!(covered, [false, true, true, false, true]);
    }

    #[test]
    fn all_120_bits_tell_boards_apart() {
        for bit in 8..128 {
            let table = TranspositionTable::new(0);
            table.check_and_insert(fingerprint(1), 9);
            assert!(!table.check_and_insert(fingerprint(1) ^ 1 << bit, 9), "bit {bit}");
        }
    }

    #[test]
    fn a_full_table_keeps_its_size_and_its_deepest_entries() {
        let table = TranspositionTable::new(100_000);
        table.check_and_insert(fingerprint(0), 20);
        assert!((1..100_000).all(|number| !table.check_and_insert(fingerprint(number), 5)));
        assert!((90_000..=100_000).contains(&table.bytes()));
        assert!(table.check_and_insert(fingerprint(0), 20));
    }
}
