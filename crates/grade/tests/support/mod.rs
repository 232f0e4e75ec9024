//! Grades made-up runs, so that no program has to be built.
#![allow(dead_code, reason = "each test file uses its own part")]

use hanoi_check::Options;
use hanoi_core::{Board, Disks, Peg};
use hanoi_grade::{Assignment, Case, Grade, grade_runs};
use hanoi_restricted::Rule;
use hanoi_run::{Ending, Run};

pub fn towers(counts: &[u32], rule: Rule) -> Assignment {
    let case = |&count| {
        let mut options =
            Options::new(Board::new(Disks::new(count).unwrap(), Peg::A), Some(Peg::C));
        options.rule = rule;
        Case::solve(options)
    };
    Assignment::new(counts.iter().map(case).collect())
}

pub fn prints(stdout: impl Into<String>) -> Run {
    Run { stdout: stdout.into(), stderr: String::new(), ending: Ending::Exited(0) }
}

pub fn ends(ending: Ending, stderr: &str) -> Run {
    Run { stdout: String::new(), stderr: stderr.to_owned(), ending }
}

/// `program` gets the number of disks, or 0 for a position.
pub fn grade(assignment: &Assignment, program: impl Fn(i64) -> Run) -> Grade {
    grade_runs("", assignment, |launch| Ok(program(launch.argument.parse().unwrap_or(0))))
}
