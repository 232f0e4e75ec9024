//! A progress bar on standard error, for work that turns out to be long.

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
    /// A bar that is full after `total` steps. It stays hidden unless `wanted`.
    pub fn new(total: u64, wanted: bool) -> Progress {
        let style = ProgressStyle::with_template("{wide_bar} {percent}% after {elapsed}");
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        Progress { bar, show_at: wanted.then(|| Instant::now() + PATIENCE), done: 0, drawn: 0 }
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
