//! Reads a learner's move list, however it is worded, and judges it.
//!
//! `read` turns text into steps and knows no rule of the puzzle. `judge` plays the steps and knows
//! nothing of text. Both stream, so a long list takes no more memory than a short one.
//!
//! ```
//! use hanoi_check::{Options, Verdict, check};
//! use hanoi_core::{Board, Disks, Peg};
//!
//! let options = Options::new(Board::new(Disks::new(2)?, Peg::A), Some(Peg::C));
//! let report = check("1 -> 2\n1 -> 3\n2 -> 3\n".as_bytes(), &options);
//! assert_eq!(report.verdict, Verdict::Optimal);
//! # Ok::<(), hanoi_core::BadDiskCount>(())
//! ```

mod judge;
mod read;
mod report;
mod shortest;

use std::io::Read;

use hanoi_core::{Board, Peg};

use judge::Judge;
pub use read::PegNames;
use read::{Notes, Step, Stop};
pub use report::{Report, Verdict, printable};

/// The puzzle that a list has to solve, and how to read the list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The position before the first move.
    pub start: Board,
    /// Where the tower has to end. `None` accepts any peg but the one that it starts on.
    pub to: Option<Peg>,
    /// What the list calls the pegs. `None` has the reader find out.
    pub pegs: Option<PegNames>,
    /// Judge by the pegs alone.
    pub ignore_disks: bool,
}

impl Options {
    /// The reader finds the peg names, and disk numbers must match the board.
    pub fn new(start: Board, to: Option<Peg>) -> Options {
        Options { start, to, pegs: None, ignore_disks: false }
    }
}

/// Judges a move list. It reads no further than it needs to, and never fails: input that cannot be
/// read is a verdict too.
pub fn check(input: impl Read, options: &Options) -> Report {
    let mut trial = Trial { judge: Judge::new(options), fault: None, doubt: None };
    let mut notes = Notes::default();
    let ending = read::read(input, options, &mut notes, &mut |step| trial.play(step));
    let moves = trial.judge.moves();
    let mut report = match (ending, trial.fault) {
        (Err(Stop::Unreadable(cause)), None) => return Report::unreadable(moves, &cause, &notes),
        (_, Some(fault)) => fault,
        (_, None) => Report::of(trial.judge.conclude(), moves),
    };
    if let Some(Doubt { cause, judge: Some(without) }) = trial.doubt
        && report.verdict != Verdict::Optimal
        && without.is_optimal()
    {
        return Report::unreadable(moves, &cause, &notes);
    }
    report.add(&notes);
    report
}

/// The game so far.
struct Trial {
    judge: Judge,
    fault: Option<Report>,
    doubt: Option<Doubt>,
}

/// Some lines only may be moves. They are played, so that no stray move goes unseen. A second game
/// leaves them out, so that a right solution is not failed for a remark.
struct Doubt {
    cause: String,
    /// `None` once the second game has left the shortest path, and cannot matter.
    judge: Option<Judge>,
}

impl Trial {
    fn play(&mut self, step: &Step) -> Result<(), Stop> {
        if step.doubtful {
            self.doubt.get_or_insert_with(|| Doubt {
                cause: format!(
                    "line {} is worded unlike the moves but looks like one: \"{}\". \
                     The list is optimal only if such lines are not moves; leave them out",
                    step.line,
                    report::excerpt(step.text)
                ),
                judge: Some(self.judge.clone()),
            });
        } else if let Some(doubt) = &mut self.doubt {
            doubt.judge.take_if(|judge| judge.play(step).is_err() || !judge.is_on_course());
        }
        if self.fault.is_none()
            && let Err(rule) = self.judge.play(step)
        {
            self.fault = Some(Report::illegal(step, rule, self.judge.board(), self.judge.moves()));
        }
        let in_doubt = self.doubt.as_ref().is_some_and(|doubt| doubt.judge.is_some());
        if self.fault.is_some() && !in_doubt { Err(Stop::Enough) } else { Ok(()) }
    }
}
