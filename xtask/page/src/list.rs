//! The form on the checking page. Its fields are the arguments of `hanoi check`.

use hanoi_check::{Options, check};
use hanoi_core::{Board, Disks, Peg};
use hanoi_ending::{Ending, Run};
use hanoi_judge::{Assignment, Case, Evidence, judge};
use serde::Deserialize;

use crate::board::Moves;
use crate::verdict::Verdict;

/// A field that is empty has its usual value.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct List {
    disks: String,
    text: String,
    from: String,
    to: String,
    pegs: String,
    /// One on each line.
    patterns: String,
    ignore_disks: bool,
}

impl List {
    pub fn verdict(self) -> Verdict {
        let options = match self.options() {
            Ok(options) => options,
            Err(findings) => return Verdict { findings, ..Verdict::default() },
        };
        let report = check(self.text.as_bytes(), &options);
        let board = Moves::of(&self.text, &options).filter(|moves| !moves.is_right);
        let run = Run { stdout: self.text, stderr: String::new(), ending: Ending::Exited(0) };
        let evidence = Evidence::of(Ok([run].into_iter().collect()));
        let hint = board
            .is_some()
            .then(|| judge(&Assignment::new(vec![Case::solve(options)]), &evidence).hint)
            .flatten();
        Verdict {
            passed: report.verdict == hanoi_check::Verdict::Optimal,
            findings: report.to_string(),
            hint,
            input: None,
            board,
        }
    }

    fn options(&self) -> Result<Options, String> {
        let disks: Disks =
            self.disks.parse().map_err(|_| "Give the number of disks, from 0 to 64.")?;
        let from = self.from.parse().unwrap_or(Peg::A);
        let to = (self.to != "any").then(|| self.to.parse().unwrap_or(Peg::C));
        if to == Some(from) {
            return Err("The tower must end on another peg than it starts on.".to_owned());
        }
        let mut options = Options::new(Board::new(disks, from), to);
        options.pegs = (!self.pegs.trim().is_empty())
            .then(|| self.pegs.parse())
            .transpose()
            .map_err(|why| format!("--pegs: {why}."))?;
        let patterns = self.patterns.lines().filter(|line| !line.trim().is_empty());
        options.patterns = patterns
            .map(str::parse)
            .collect::<Result<_, _>>()
            .map_err(|why| format!("--pattern: {why}."))?;
        options.ignore_disks = self.ignore_disks;
        Ok(options)
    }
}
