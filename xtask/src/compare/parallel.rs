//! Works on every core. rayon could do this, but the first `compare` would wait for it to build.

use std::num::NonZero;
use std::sync::{Mutex, OnceLock};
use std::thread;

/// The result of `work` for each item, in the order of the items.
pub fn map<T: Sync, R: Send + Sync>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
    let jobs = Mutex::new(items.iter().zip(&results));
    let next_job = || jobs.lock().expect("taking a job cannot panic").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                while let Some((item, result)) = next_job() {
                    result.get_or_init(|| work(item));
                }
            });
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
