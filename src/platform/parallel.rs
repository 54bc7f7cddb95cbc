//! Work that is spread over every core, where there are threads.

/// The results of `work` on each of `items` in order, up to and with the first that `is_last`. They are
/// the same however many threads there are.
pub fn map_until<T: Sync, U: Send>(
    items: &[T],
    work: impl Fn(&T) -> U + Sync,
    is_last: impl Fn(&U) -> bool + Sync,
) -> Vec<U> {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(items.len()));
    let run = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let result = |index: usize| {
            let result = work(&items[index]);
            end.fetch_min(if is_last(&result) { index + 1 } else { usize::MAX }, Relaxed);
            (index, result)
        };
        indices.take_while(|&index| index < end.load(Relaxed)).map(result).collect::<Vec<_>>()
    };
    let mut results = match threads().min(items.len()) {
        ..=1 => run(),
        threads => std::thread::scope(|scope| {
            let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(run)).collect();
            let own = run();
            let theirs = helpers
                .into_iter()
                .flat_map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            own.into_iter().chain(theirs).collect()
        }),
    };
    results.retain(|(index, _)| *index < end.load(Relaxed));
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

fn threads() -> usize {
    #[cfg(test)]
    if let Some(threads) = THREADS.get() {
        return threads;
    }
    // It reads files on Linux, and so is asked only once. In a browser it fails.
    static CORES: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from))
}

#[cfg(test)]
thread_local! {
    /// The threads that this thread's work is spread over, in place of one for each core.
    pub static THREADS: std::cell::Cell<Option<usize>> = const { std::cell::Cell::new(None) };
}
