//! A job's threads, vector instructions and cancellation.

use crate::{Error, Result};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// Work, in edges visited, between reads of the clock.
const WORK_PER_CLOCK_READ: usize = 1 << 16;
/// The minimum work that amortises spawning a thread.
const WORK_PER_THREAD: usize = 1 << 16;

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// A job's execution options, with parallel iteration and cancellation.
pub struct Control<'a> {
    threads: usize,
    avx2: bool,
    /// Called on the thread that owns this value, and on no other.
    should_stop: &'a dyn Fn() -> bool,
    work: Cell<usize>,
    last_poll: Cell<Instant>,
}

impl<'a> Control<'a> {
    /// `simd` allows vector instructions. `should_stop` is polled every 50 ms.
    pub fn new(threads: usize, simd: bool, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self {
            threads: threads.max(1),
            avx2: simd && has_avx2(),
            should_stop,
            work: Cell::new(0),
            last_poll: Cell::new(Instant::now()),
        }
    }

    /// Counts work done, and fails if `should_stop` has returned true.
    #[inline(always)]
    pub fn tick(&self, work: usize) -> Result<()> {
        self.work.set(self.work.get().saturating_add(work));
        if self.work.get() < WORK_PER_CLOCK_READ {
            return Ok(());
        }
        self.poll()
    }

    #[cold]
    fn poll(&self) -> Result<()> {
        self.work.set(0);
        if self.last_poll.get().elapsed() >= POLL_INTERVAL {
            self.last_poll.set(Instant::now());
            if (self.should_stop)() {
                return Err(Error::Interrupted);
            }
        }
        Ok(())
    }

    /// Runs `kernel` compiled for AVX2 where the CPU has it. Only code that is
    /// inlined into it gains. Rust never fuses or reorders float operations,
    /// so the results are the same either way.
    ///
    /// The kernel is compiled separately from its caller, so a nested call
    /// keeps an inner loop simple enough to be vectorised.
    #[inline(always)]
    pub fn run_vectorised<T>(&self, kernel: impl FnOnce() -> T) -> T {
        #[inline(never)]
        fn run_portable<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[inline(never)]
            #[target_feature(enable = "avx2,bmi1,popcnt")]
            unsafe fn run_with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
                kernel()
            }
            // SAFETY: `new` has detected these CPU features.
            return unsafe { run_with_avx2(kernel) };
        }
        run_portable(kernel)
    }

    /// The number of threads to use for `work` edge visits.
    pub fn choose_thread_count(&self, work: usize) -> usize {
        self.threads.min(work / WORK_PER_THREAD).max(1)
    }

    /// Runs tasks `0..task_count` of about `work_per_task` and returns their results in
    /// order. Each thread has one scratch value. The threads end with the
    /// call, as a pool that outlived it would deadlock a forked process.
    pub fn map<Scratch: Default, T: Send>(
        &self,
        task_count: usize,
        work_per_task: usize,
        task: impl Fn(&mut Scratch, usize, &Control) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let mut results = Vec::new();
        let states = self.fold(
            task_count,
            work_per_task,
            |state: &mut (Scratch, Vec<_>), index, control| {
                let result = task(&mut state.0, index, control)?;
                crate::memory::reserve(&mut state.1, 1)?;
                state.1.push((index, result));
                Ok(())
            },
            |state| state.1,
        )?;
        crate::memory::reserve(&mut results, task_count)?;
        results.extend(states.into_iter().flatten());
        results.sort_unstable_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    /// Like `map`, but each thread accumulates its tasks' results in its state,
    /// and returns `finish(state)`.
    pub fn fold<State: Default, T: Send>(
        &self,
        task_count: usize,
        work_per_task: usize,
        task: impl Fn(&mut State, usize, &Control) -> Result<()> + Sync,
        finish: impl Fn(State) -> T + Sync,
    ) -> Result<Vec<T>> {
        let threads = self
            .choose_thread_count(task_count.saturating_mul(work_per_task))
            .min(task_count);
        let (next_index, failed) = (AtomicUsize::new(0), AtomicBool::new(false));
        let run_worker = |control: &Control| {
            let mut state = State::default();
            loop {
                let index = next_index.fetch_add(1, Relaxed);
                if index >= task_count || failed.load(Relaxed) {
                    return Ok(finish(state));
                }
                task(&mut state, index, control)
                    .and_then(|()| control.tick(work_per_task))
                    .inspect_err(|_| failed.store(true, Relaxed))?;
            }
        };
        if threads <= 1 {
            return Ok(vec![run_worker(self)?]);
        }

        let (simd, has_failed) = (self.avx2, || failed.load(Relaxed));
        let mut results = thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for _ in 1..threads {
                let (sender, run_worker, has_failed) = (sender.clone(), &run_worker, &has_failed);
                // If spawning fails, the other threads take its tasks.
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    sender.send(run_worker(&Control::new(1, simd, has_failed)))
                });
            }
            drop(sender);
            let should_stop = || has_failed() || (self.should_stop)();
            let mut results = vec![run_worker(&Control::new(1, simd, &should_stop))];
            loop {
                match receiver.recv_timeout(POLL_INTERVAL) {
                    Ok(result) => results.push(result),
                    Err(RecvTimeoutError::Disconnected) => return results,
                    Err(RecvTimeoutError::Timeout) if should_stop() => {
                        failed.store(true, Relaxed);
                        results.push(Err(Error::Interrupted));
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                }
            }
        });
        // One thread's error interrupts the others: report the cause.
        results.sort_by_key(|result| matches!(result, Err(Error::Interrupted)));
        results.into_iter().collect()
    }
}
