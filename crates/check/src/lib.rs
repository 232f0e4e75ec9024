//! Reads a learner's move list, however it is worded, and judges it.
//!
//! `read` turns text into steps, `game` has the `judge` play them, and `explain` puts the result
//! into words. All of it streams, so a long list takes no more memory than a short one.
//!
//! ```
//! use hanoi_check::{Options, Verdict, check};
//! use hanoi_core::{Board, Disks, Peg};
//!
//! let options = Options::new(Board::new(Disks::new(2)?, Peg::A), Some(Peg::C));
//! let report = check("1 -> 2\n1 -> 3\n2 -> 3\n".as_bytes(), &options);
//! assert_eq!(report.verdict, Verdict::Optimal);
//! assert_eq!(report.patterns[0].to_string(), "{from} -> {to}");
//! # Ok::<(), hanoi_core::BadDiskCount>(())
//! ```

mod course;
mod explain;
mod game;
mod judge;
mod listed;
mod options;
mod quote;
mod read;
mod report;
mod text;

use std::io::Read;

#[doc(hidden)]
pub use course::{Path, shortest_paths};
use game::Game;
#[doc(inline)]
pub use hanoi_terminal::printable;
#[doc(hidden)]
pub use listed::{ListedMove, list_moves};
pub use options::Options;
use read::found::{Notes, Stop};
pub use report::{Report, Verdict};
pub use text::names::PegNames;
pub use text::pattern::Pattern;

/// Judges a move list. It reads no further than it needs to, and never fails: input that cannot be
/// read is a verdict too.
pub fn check(input: impl Read, options: &Options) -> Report {
    if let Err(why) = options.validate() {
        return Report::new(Verdict::Unreadable, 0, why.to_owned());
    }
    let (game, stop, mut notes) = play(input, options);
    let likely = notes.likely_pegs.take().filter(|_| stop.is_some());
    let pegs = likely.and_then(|(names, text)| pegs_that_help(names, text, stop.as_ref(), options));
    explain::report(&game, stop, &notes, pegs, options)
}

fn play(input: impl Read, options: &Options) -> (Game, Option<Stop>, Notes) {
    let (mut game, mut notes) = (Game::new(options), Notes::default());
    let stop = read::read(input, options, &mut notes, |step| game.play(step)).err();
    (game, stop, notes)
}

/// The names in the order that reads best, if they make the text and the doubtful line readable.
fn pegs_that_help(
    names: [String; 3],
    mut text: String,
    stop: Option<&Stop>,
    options: &Options,
) -> Option<String> {
    if let Some(Stop::Unsure(line, _)) = stop {
        text += if text.contains(&line.text) { "" } else { &line.text };
    }
    let ([start, one, other], mut options) = (names, options.clone());
    let tried = [format!("{start},{one},{other}"), format!("{start},{other},{one}")].map(|pegs| {
        options.pegs = pegs.parse().ok();
        let (game, stop, _) = play(text.as_bytes(), &options);
        let is_read = options.pegs.is_some() && matches!(stop, None | Some(Stop::Enough));
        is_read.then(|| (game.judge.is_solved(), game.judge.is_on_course(), pegs))
    });
    tried.into_iter().flatten().max().map(|(.., pegs)| pegs)
}
