//! Runs a learner's program on several cases, and says what is wrong with it.
//!
//! `submission` finds and builds the program, `trial` runs the cases, and `judge` judges each one.
//! `overall`, `slips` and `hints` look at all the results together, and `feedback` puts them into words.
//!
//! This crate serves `hanoi grade` and the exercises. Its Rust API may change with them.
#![doc(hidden)]

mod case;
mod count;
mod diagnosis;
mod feedback;
mod files;
mod grade;
mod hints;
mod java;
mod judge;
mod overall;
mod slips;
mod submission;
mod trial;

pub use case::{Assignment, Case, Expected};
pub use diagnosis::Diagnosis;
pub use files::is_litter;
pub use grade::{CaseGrade, Grade, Outcome};
pub use trial::Launch;

use std::io;
use std::path::Path;

use hanoi_run::{Ending, Program, Run};

/// Grades a source file or a folder. It is copied into a new folder in `scratch`, and never changed.
pub fn grade_path(path: &Path, assignment: &Assignment, scratch: &Path) -> Grade {
    match submission::build(path, scratch) {
        Ok(built) => {
            let mut grade = grade_runs(&built.program.warnings, assignment, |launch| {
                let mut run = launch.run(&built.program)?;
                if !built.has_exit_status && matches!(run.ending, Ending::Exited(_)) {
                    run.ending = Ending::Exited(0);
                }
                Ok(run)
            });
            grade.language = Some(built.language);
            grade.feedback = built.without_temporary_paths(&grade.feedback);
            grade
        }
        Err(unbuilt) => feedback::of_unbuilt(unbuilt, assignment),
    }
}

/// Grades a program that is ready to run.
pub fn grade_program(program: &Program, assignment: &Assignment) -> Grade {
    grade_runs("", assignment, |launch| launch.run(program))
}

/// Grades a program that `run` runs, and that the compiler has said `warnings` about.
pub fn grade_runs(
    warnings: &str,
    assignment: &Assignment,
    run: impl Fn(&Launch) -> io::Result<Run>,
) -> Grade {
    feedback::of_trials(&trial::run_all(assignment, run), warnings, assignment)
}
