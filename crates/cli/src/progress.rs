//! A progress bar on standard error, for work that turns out to be long.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// Draws only on a terminal, and clears itself when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    show_at: Option<Instant>,
    done: u64,
    drawn: u64,
}

impl Progress {
    /// A bar that is full after `total` steps, or with no total a spinner. It stays hidden unless
    /// `wanted`.
    pub fn new(total: Option<u64>, wanted: bool) -> Progress {
        let style = ProgressStyle::with_template(match total {
            Some(_) => "{wide_bar} {percent}% after {elapsed}",
            None => "{spinner} {decimal_bytes} after {elapsed}",
        });
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        Progress { bar, show_at: wanted.then(|| Instant::now() + PATIENCE), done: 0, drawn: 0 }
    }

    /// A reader that advances this by a step for each byte.
    pub fn watch(self, input: impl Read) -> impl Read {
        Watched(input, self)
    }

    pub fn advance(&mut self, steps: u64) {
        self.done += steps;
        // Reading the clock takes longer than making a move.
        if self.done - self.drawn < 4096 {
            return;
        }
        if self.show_at.take_if(|&mut time| Instant::now() > time).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.drawn = self.done;
        self.bar.set_position(self.done);
    }
}

struct Watched<R>(R, Progress);

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&bytes| self.1.advance(bytes as u64))
    }
}
