//! Grades made-up runs, so that no program has to be built.
#![allow(dead_code, reason = "each test file uses its own part")]

use hanoi_check::Options;
use hanoi_core::{Board, Disks, Peg, Route};
use hanoi_ending::{Ending, Run};
use hanoi_judge::{Assignment, Case, Evidence, Judgement, judge};
use hanoi_restricted::Rule;

pub fn towers(counts: &[u32], rule: Rule) -> Assignment {
    let case = |&count| {
        let mut options =
            Options::new(Board::new(Disks::new(count).unwrap(), Peg::A), Some(Peg::C));
        options.rule = rule;
        Case::solve(options)
    };
    Assignment::new(counts.iter().map(case).collect())
}

pub fn solution(disks: i64, to: Peg, rule: Rule) -> String {
    let (disks, route) = (Disks::new(disks as u32).unwrap(), Route::new(Peg::A, to).unwrap());
    hanoi_restricted::moves(disks, route, rule).map(|step| format!("{step}\n")).collect()
}

pub fn right(disks: i64) -> String {
    solution(disks, Peg::C, Rule::Classic)
}

pub fn prints(stdout: impl Into<String>) -> Run {
    Run { stdout: stdout.into(), stderr: String::new(), ending: Ending::Exited(0) }
}

pub fn ends(ending: Ending, stderr: &str) -> Run {
    Run { stdout: String::new(), stderr: stderr.to_owned(), ending }
}

/// `program` gets the number of disks, or 0 for a position.
pub fn grade(assignment: &Assignment, program: impl Fn(i64) -> Run) -> Judgement {
    judge(assignment, &evidence(assignment, program))
}

pub fn evidence(assignment: &Assignment, program: impl Fn(i64) -> Run) -> Evidence {
    let run = |case: &Case| program(case.input.parse().unwrap_or(0));
    Evidence::of(Ok(assignment.cases.iter().map(run).collect()))
}
