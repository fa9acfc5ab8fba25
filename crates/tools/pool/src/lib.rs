//! The tools' one worker pool. Results come in the order of the items, as one thread would give them.

pub mod panics;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use maxtile_core::Stop;

/// Gives each item to `work`, and the results in order to `take`, until that says `Break`. Work that
/// is still running then is told to stop. The caller is one of the `threads`.
pub fn for_each<I, T: Send>(
    items: impl Iterator<Item = I> + Send,
    threads: usize,
    work: impl Fn(I, Stop<'_>) -> T + Sync,
    take: impl FnMut(T) -> ControlFlow<()> + Send,
) {
    let threads = threads.min(items.size_hint().1.unwrap_or(usize::MAX));
    let (items, is_over) = (Mutex::new(items.enumerate()), AtomicBool::new(false));
    let stop = || is_over.load(Ordering::Relaxed);
    let next_item = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
    let results = Mutex::new((BTreeMap::new(), 0, take));
    let work_through = || {
        while !stop()
            && let Some((index, item)) = next_item()
        {
            let result = work(item, &stop);
            let (early, due, take) = &mut *results.lock().unwrap_or_else(PoisonError::into_inner);
            let mut next = if index == *due { Some(result) } else { early.insert(index, result) };
            while !stop()
                && let Some(result) = next.take().or_else(|| early.remove(due))
            {
                *due += 1;
                is_over.fetch_or(take(result).is_break(), Ordering::Relaxed);
            }
        }
    };
    let worker = || {
        if let Err(payload) = panic::catch_unwind(panic::AssertUnwindSafe(work_through)) {
            // Its result will never come, so no later one would be taken.
            is_over.store(true, Ordering::Relaxed);
            panic::resume_unwind(payload);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that cannot start leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}

/// The results of `attempt`, up to the first that `is_last`. They end early once `stop` says so, or
/// before an attempt that gives `None`.
pub fn map_until<I, T: Send>(
    items: impl IntoIterator<Item = I, IntoIter: Send>,
    threads: usize,
    stop: Stop<'_>,
    attempt: impl Fn(I, Stop<'_>) -> Option<T> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Vec<T> {
    let mut results = Vec::new();
    let work = |item, is_needless: Stop<'_>| attempt(item, &|| is_needless() || stop());
    for_each(items.into_iter().take_while(|_| !stop()), threads, work, |result| {
        let goes_on = result.as_ref().is_some_and(|result| !is_last(result));
        results.extend(result);
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    results
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_earlier_result_wins_though_a_later_one_finishes_first() {
        let later_is_done = std::sync::Barrier::new(2);
        let attempt = |index, _: Stop<'_>| {
            if index == 3 || index == 5 {
                later_is_done.wait();
            }
            Some(index)
        };
        assert_eq!(
            map_until(0..100, 2, &|| false, attempt, |&index| index == 3 || index == 5),
            [0, 1, 2, 3]
        );
    }

    #[test]
    fn results_end_before_an_attempt_that_was_stopped() {
        assert_eq!(
            map_until(0..100, 3, &|| false, |index, _| (index != 4).then_some(index), |_| false),
            [0, 1, 2, 3]
        );
    }

    #[test]
    #[should_panic]
    fn a_panic_ends_even_endless_work() {
        for_each(0_u64.., 2, |item, _| assert_ne!(item, 5), |()| ControlFlow::Continue(()));
    }
}
