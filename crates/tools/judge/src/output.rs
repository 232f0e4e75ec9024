//! Reads what a program has printed in one case.

use hanoi_check::{Options, Report, Verdict, check};
use hanoi_core::Peg;

use crate::diagnosis::Diagnosis;

/// So many lines are enough to account for a list that is wrong, and to name its slip.
const FIRST_LINES: usize = 5000;

/// What the output shows, whatever the ending.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    /// All of it is there, and right.
    Right,
    /// It has this mistake.
    Wrong(Diagnosis),
    /// It is right so far, and then the run was cut short.
    Partial,
    /// There is no move and no count.
    Missing,
    /// We cannot account for it.
    Unreadable,
}

/// With what happened, in words.
pub type Reading = (Answer, String);

/// The pegs of a larger run are used. So is its pattern, where a short list could be misread: with one
/// disk to move, or with no words between the pegs.
pub fn read_moves(output: &str, options: &Options, larger: Option<&Report>) -> Report {
    let goal = options.to.unwrap_or(Peg::C);
    let is_short = options.start.tower(goal).len() + 1 >= options.start.disks().get() as usize;
    let mut borrowed = options.clone();
    if let Some(larger) = larger.filter(|_| options.patterns.is_empty()) {
        borrowed.pegs = borrowed.pegs.or_else(|| larger.pegs.as_ref()?.join(",").parse().ok());
        borrowed
            .patterns
            .extend(larger.patterns.iter().filter(|it| is_short || it.is_bare()).cloned());
    }
    let report = check(output.as_bytes(), &borrowed);
    if report.verdict == Verdict::Unreadable { check(output.as_bytes(), options) } else { report }
}

/// `is_whole` if the program ended normally, so that no more moves would have come.
pub fn moves(report: &Report, is_whole: bool) -> Reading {
    let (answer, opening) = match report.verdict {
        Verdict::Optimal => (Answer::Right, "the puzzle is "),
        Verdict::Illegal if report.right_by_pegs => {
            (Answer::Wrong(Diagnosis::WrongDiskNumbers), "the first mistake is ")
        }
        Verdict::Illegal => (Answer::Wrong(Diagnosis::Illegal), "the first mistake is "),
        Verdict::WrongPeg => (Answer::Wrong(Diagnosis::WrongPeg), ""),
        Verdict::Longer => (Answer::Wrong(Diagnosis::Longer), "the puzzle is "),
        Verdict::Unfinished if report.moves == 0 => {
            return (Answer::Missing, "the program prints no move".to_owned());
        }
        Verdict::Unfinished if is_whole || report.place.is_some() => {
            (Answer::Wrong(Diagnosis::Unfinished), "the program makes ")
        }
        Verdict::Unfinished => (Answer::Partial, "the program makes "),
        Verdict::Unreadable if !is_whole && report.pegs.is_none() => (Answer::Missing, ""),
        Verdict::Unreadable => (Answer::Unreadable, ""),
    };
    (answer, format!("{opening}{}", report.summary))
}

/// Empty lines do not count.
pub fn first_lines(output: &str) -> &str {
    let mut count = 0;
    let is_early = |line: &&str| {
        count += usize::from(*line != "\n");
        count <= FIRST_LINES
    };
    &output[..output.split_inclusive('\n').take_while(is_early).map(str::len).sum()]
}

pub fn count(counts: &[String], right: &str, output: &str, is_whole: bool) -> Reading {
    match counts.last() {
        Some(count) if count == right => (Answer::Right, format!("the count is {right}")),
        Some(_) if counts.iter().any(|count| count == right) => (
            Answer::Unreadable,
            "the output has several numbers, and the right count is not the last; print the count last".to_owned(),
        ),
        Some(count) => (
            Answer::Wrong(Diagnosis::WrongCount),
            format!("the count should be {right}, but the program prints {count:.400}"),
        ),
        None if is_whole && !output.trim().is_empty() => {
            (Answer::Unreadable, "the output has no number".to_owned())
        }
        None => (Answer::Missing, "the program prints no count".to_owned()),
    }
}
