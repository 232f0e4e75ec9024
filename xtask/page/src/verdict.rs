//! What a page shows after Run or Check.

use hanoi_judge::{Judgement, Outcome};
use serde::Serialize;

use crate::board::Moves;

#[derive(Default, Serialize)]
pub struct Verdict {
    pub passed: bool,
    /// What happened. Its first line can stand alone.
    pub findings: String,
    /// The likely mistake.
    pub hint: Option<String>,
    /// The case that the findings are about.
    pub input: Option<String>,
    /// The moves of that case, if they are wrong.
    pub board: Option<Moves>,
}

impl From<Judgement> for Verdict {
    fn from(Judgement { outcome, findings, hint, shown, .. }: Judgement) -> Verdict {
        Verdict { passed: outcome == Outcome::Passed, findings, hint, input: shown, board: None }
    }
}
