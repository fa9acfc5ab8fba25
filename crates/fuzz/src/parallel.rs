//! Tries things in order on several threads, with the result that one thread would get.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use maxtile_core::Stop;

/// The results of `attempt` for 0, 1, 2 and so on below `count`, up to the first that `is_last`.
///
/// An attempt is told to stop once an earlier one has turned out to be the last. One that was
/// stopped returns `None`, and the results end before it.
pub(crate) fn in_order<T: Send>(
    count: usize,
    threads: usize,
    stop: Stop<'_>,
    attempt: impl Fn(usize, Stop<'_>) -> Option<T> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Vec<T> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let finished: Mutex<Vec<(usize, T)>> = Mutex::new(Vec::new());
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let is_needless = || -> bool { index >= end.load(Ordering::Relaxed) || stop() };
            let Some(result) = (!is_needless()).then(|| attempt(index, &is_needless)).flatten()
            else {
                end.fetch_min(index, Ordering::Relaxed);
                return;
            };
            if is_last(&result) {
                end.fetch_min(index + 1, Ordering::Relaxed);
            }
            finished
                .lock()
                .expect("no thread panics while it holds the lock")
                .push((index, result));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(count) {
            // A thread that cannot start leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    let mut finished = finished.into_inner().expect("no thread panics while it holds the lock");
    finished.sort_by_key(|&(index, _)| index);
    finished.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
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
            in_order(100, 2, &|| false, attempt, |&index| index == 3 || index == 5),
            [0, 1, 2, 3]
        );
    }

    #[test]
    fn results_end_before_an_attempt_that_was_stopped() {
        assert_eq!(
            in_order(100, 3, &|| false, |index, _| (index != 4).then_some(index), |_| false),
            [0, 1, 2, 3]
        );
    }
}
