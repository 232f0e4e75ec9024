//! Judges what a program has printed in one case.

use std::sync::LazyLock;

use hanoi_check::{Options, Report, Verdict, check, list_moves};
use hanoi_core::Peg;
use hanoi_run::Run;
use hanoi_terminal::printable;
use regex_lite::Regex;

use crate::diagnosis::Diagnosis;

/// What is wrong, if anything, and what happened.
pub type Judgement = (Option<Diagnosis>, String);

/// With one disk to move, little varies, so the pattern and the pegs of a larger run are used.
pub fn read_moves(output: &str, options: &Options, larger: Option<&Report>) -> Report {
    let goal = options.to.unwrap_or(Peg::C);
    let is_short = options.start.tower(goal).len() + 1 >= options.start.disks().get() as usize;
    let mut borrowed = options.clone();
    if let Some(larger) = larger.filter(|_| is_short && options.patterns.is_empty()) {
        borrowed.patterns = larger.patterns.clone();
        borrowed.pegs = borrowed.pegs.or_else(|| larger.pegs.as_ref()?.join(",").parse().ok());
    }
    let report = check(output.as_bytes(), &borrowed);
    if report.verdict == Verdict::Unreadable { check(output.as_bytes(), options) } else { report }
}

pub fn moves(report: &Report) -> Judgement {
    let (diagnosis, opening) = match report.verdict {
        Verdict::Optimal => (None, "the puzzle is "),
        Verdict::Illegal if report.right_by_pegs => {
            (Some(Diagnosis::WrongDiskNumbers), "the first mistake is ")
        }
        Verdict::Illegal => (Some(Diagnosis::Illegal), "the first mistake is "),
        Verdict::WrongPeg => (Some(Diagnosis::WrongPeg), ""),
        Verdict::Unfinished => (Some(Diagnosis::Unfinished), "the program makes "),
        Verdict::Longer => (Some(Diagnosis::Longer), "the puzzle is "),
        Verdict::Unreadable => (Some(Diagnosis::Unreadable), ""),
    };
    (diagnosis, format!("{opening}{}", report.summary))
}

/// In an exercise, right moves must also name their disks, counted from 1.
pub fn disk_numbers(output: &str, options: &Options) -> Option<Judgement> {
    let fault = match list_moves(output.as_bytes(), &mut options.clone())?.first()?.disk {
        None => "the moves do not say which disk moves",
        Some(0) => "the smallest disk is called disk 0, but it should be disk 1",
        Some(_) => return None,
    };
    Some((Some(Diagnosis::WrongDiskNumbers), fault.to_owned()))
}

/// For an exercise that states how a move is written.
pub fn format(output: &str) -> Option<Judgement> {
    static MOVE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^Move disk \d+ from [ABC] to [ABC]$").expect("the pattern is valid")
    });
    let fault = match (1..).zip(output.lines()).find(|(_, line)| !MOVE.is_match(line)) {
        Some((number, line)) => format!(
            "line {number} is \"{}\", but each line should be one move, written like \"Move disk 1 from A to C\"",
            printable(&format!("{line:.60}"))
        ),
        None if output.is_empty() || output.ends_with('\n') => return None,
        None => "the program does not end the line after a move".to_owned(),
    };
    Some((Some(Diagnosis::WrongFormat), fault))
}

pub fn count(answers: &[String], right: &str, output: &str) -> Judgement {
    let unreadable = |why: &str| (Some(Diagnosis::Unreadable), why.to_owned());
    match answers.last() {
        Some(answer) if answer == right => (None, format!("the count is {right}")),
        Some(_) if answers.iter().any(|answer| answer == right) => {
            unreadable("the output has several numbers, and the right count is not the last")
        }
        None if !output.trim().is_empty() => unreadable("the output has no number"),
        answer => {
            let answer = answer.map_or("nothing", String::as_str);
            (
                Some(Diagnosis::WrongCount),
                format!("the count should be {right}, but the program prints {answer:.400}"),
            )
        }
    }
}

pub fn refusal(run: &Run) -> Judgement {
    let fault = match run.stderr.lines().count() {
        0 if run.stdout.is_empty() => {
            "the program should print an error message, but it prints nothing"
        }
        0 => "the program should print its message on standard error, and not on standard output",
        1 if run.succeeded() => "the program should end as a failure, but its exit status is 0",
        1 if !run.stdout.is_empty() => "the program should print only the error message",
        1 => return (None, "the program rejects it".to_owned()),
        _ => "the program should print a short error message of one line",
    };
    (Some(Diagnosis::NoRefusal), fault.to_owned())
}
