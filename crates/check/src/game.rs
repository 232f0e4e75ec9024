//! Plays the steps that the reader finds, and decides how far to read.

use hanoi_core::{Board, IllegalMove, Peg};

use crate::judge::{Conclusion, Judge, Refusal};
use crate::options::Options;
use crate::read::found::{Step, Stop};

/// A list is stopped after this many moves more than the shortest solution has.
pub const MAX_EXTRA_MOVES: u64 = 10_000_000;

pub struct Game {
    pub judge: Judge,
    pub fault: Option<Fault>,
    first_peg: Peg,
}

/// The first illegal move.
pub struct Fault {
    pub rule: Refusal,
    pub line: u64,
    pub text: String,
    /// The board, and the number of moves, before it.
    pub board: Board,
    pub moves: u64,
}

impl Game {
    pub fn new(options: &Options) -> Game {
        let judge = Judge::new(&options.start, &options.goals(options.to), options.rule);
        Game { judge, fault: None, first_peg: options.first_peg() }
    }

    pub fn play(&mut self, step: Step) -> Result<(), Stop> {
        let Step { line, disk, from, to, .. } = step;
        match &self.fault {
            None => match self.judge.play(line, disk, from, to) {
                Ok(()) if self.judge.extra_moves() > MAX_EXTRA_MOVES => Err(Stop::Endless),
                Ok(()) => Ok(()),
                Err(rule) => {
                    let (board, moves) = (self.judge.board().clone(), self.judge.moves());
                    self.fault =
                        Some(Fault { rule, line, text: step.text.to_owned(), board, moves });
                    match rule {
                        Refusal::Illegal(IllegalMove::NotOnTop { .. }) => self.play(step),
                        _ => {
                            go_on_if(self.judge.is_solved() && moves > 0 && from == self.first_peg)
                        }
                    }
                }
            },
            // After a wrong disk number, find out whether the pegs alone are right.
            Some(Fault { rule: Refusal::Illegal(IllegalMove::NotOnTop { .. }), .. }) => {
                go_on_if(self.judge.play(line, None, from, to).is_ok() && self.judge.is_on_course())
            }
            // The puzzle is solved, and now two moves leave the first peg, as at the start.
            Some(fault) if from == self.first_peg => Err(Stop::SecondSolution(fault.line)),
            Some(_) => Err(Stop::Enough),
        }
    }

    /// For a list that was read to its end.
    pub fn is_right_by_pegs(&self) -> bool {
        let only_disks_are_wrong =
            |fault: &Fault| matches!(fault.rule, Refusal::Illegal(IllegalMove::NotOnTop { .. }));
        self.fault.as_ref().is_none_or(only_disks_are_wrong)
            && matches!(self.judge.conclude(), Conclusion::Optimal)
    }
}

fn go_on_if(condition: bool) -> Result<(), Stop> {
    if condition { Ok(()) } else { Err(Stop::Enough) }
}
