//! What a page shows after Run or Check.

use hanoi_judge::{Judgement, Outcome};
use serde::Serialize;

use crate::board::Step;

#[derive(Default, Serialize)]
pub struct Verdict {
    pub passed: bool,
    /// What happened. Its first line can stand alone.
    pub findings: String,
    /// The likely mistake.
    pub hint: Option<String>,
    /// From the start to the first wrong move.
    pub board: Option<Vec<Step>>,
}

impl Verdict {
    pub fn of(judgement: Judgement, board: Option<Vec<Step>>) -> Verdict {
        let board = board.filter(|_| judgement.outcome == Outcome::Failed);
        Verdict {
            passed: judgement.outcome == Outcome::Passed,
            findings: judgement.findings,
            hint: judgement.hint,
            board,
        }
    }
}
