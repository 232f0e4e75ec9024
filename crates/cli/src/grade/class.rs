//! Grades many submissions at once, and never loses a result that is finished.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::{fs, thread};

use hanoi_grade::{Grade, Outcome, Submission};
use hanoi_terminal::printable;
use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;

use super::formats::{self, Format, Row};
use crate::failure::Failure;

pub struct Class {
    pub submissions: Vec<Submission>,
    /// One for each submission.
    pub feedback_files: Option<Vec<PathBuf>>,
    pub format: Format,
    pub jobs: Option<NonZero<usize>>,
}

/// A place for the row of each submission.
struct Results {
    rows: Vec<(String, OnceLock<Row>)>,
    format: Format,
    is_printed: Mutex<bool>,
}

/// A line on standard error. If that cannot be written, the grading still goes on.
pub fn note(text: String) {
    let _ = writeln!(io::stderr(), "{text}");
}

impl Class {
    /// `grade` gets each submission, and a folder for temporary files.
    pub fn grade(
        &self,
        grade: impl Fn(&Submission, &Path) -> Grade + Sync,
    ) -> Result<ExitCode, Failure> {
        let count = self.submissions.len();
        let rows = self.submissions.iter().map(|it| (it.name.clone(), OnceLock::new())).collect();
        let results =
            Arc::new(Results { rows, format: self.format, is_printed: Mutex::new(false) });
        let progress =
            if count > 1 { ProgressBar::new(count as u64) } else { ProgressBar::hidden() };
        let progress = progress.with_finish(ProgressFinish::AndClear);
        let scratch = tempfile::Builder::new().prefix("hanoi-grade-").tempdir()?;
        let shared = (results.clone(), progress.clone(), scratch.path().to_owned());
        hanoi_run::stop_on_ctrl_c(move || {
            let (results, progress, scratch) = shared;
            progress.finish_and_clear();
            let _ = (results.print(), fs::remove_dir_all(scratch));
        })?;

        let lacks_feedback = AtomicBool::new(false);
        let grade_one = |(index, submission): (usize, &Submission)| {
            let mut row = Row {
                submission: submission.name.clone(),
                grade: grade(submission, scratch.path()),
            };
            if let Some(file) = self.feedback_files.as_ref().map(|files| &files[index])
                && let Err(error) = fs::write(file, row.letter() + "\n")
            {
                let file = printable(&file.to_string_lossy());
                progress.suspend(|| note(format!("error: cannot write {file}: {error}")));
                lacks_feedback.store(true, Ordering::Relaxed);
            }
            // A table does not show it, and a compiler's messages can be long.
            if count > 1 {
                row.grade.findings = String::new();
            }
            let _ = results.rows[index].1.set(row);
            progress.inc(1);
        };
        let jobs = self.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.min(count)).build();
        let pool = pool.map_err(io::Error::other)?;
        pool.install(|| self.submissions.iter().enumerate().par_bridge().for_each(grade_one));
        progress.finish_and_clear();

        let worst = results.print()?;
        Ok(ExitCode::from(if lacks_feedback.into_inner() { Outcome::Review } else { worst } as u8))
    }
}

impl Results {
    /// Prints the rows that are finished, and names the others. It does so only once.
    fn print(&self) -> io::Result<Outcome> {
        let mut is_printed = self.is_printed.lock().expect("printing does not panic");
        let (mut rows, mut unfinished) = (Vec::new(), Vec::new());
        for (name, row) in &self.rows {
            match row.get() {
                Some(row) => rows.push(row.clone()),
                None => unfinished.push(printable(name)),
            }
        }
        if !std::mem::replace(&mut *is_printed, true) {
            formats::print(self.format, &rows, self.rows.len() > 1)?;
            if !unfinished.is_empty() {
                let (count, all) = (unfinished.len(), self.rows.len());
                note(format!(
                    "Stopped. {count} of {all} were not graded:\n  {}",
                    unfinished.join("\n  ")
                ));
            }
        }
        Ok(rows.iter().map(|row| row.grade.outcome()).max().unwrap_or(Outcome::Passed))
    }
}
