//! The result of grading one submission.

use std::{fmt, io};

use crate::diagnosis::Diagnosis;

/// All its text is safe for a terminal.
#[derive(Clone, Debug, Default)]
pub struct Grade {
    /// The id of the toolchain, if a program was found.
    pub language: Option<&'static str>,
    /// `None` if it passed.
    pub diagnosis: Option<Diagnosis>,
    /// One for each case of the assignment.
    pub cases: Vec<CaseGrade>,
    /// The best explanations of the moves. Each lists the parts of the recursion that have a slip.
    pub mistakes: Vec<Vec<&'static str>>,
    /// Whether it passed by its pegs alone, because no disk numbers were found.
    pub lacks_disk_numbers: bool,
    /// Whether it ran, and printed nothing in any case.
    pub prints_nothing: bool,
    /// What is wrong, on one line.
    pub summary: String,
    /// What happened, with the evidence.
    pub findings: String,
    /// The likely mistake, with one sentence on each line.
    pub hint: Option<String>,
}

/// Why no case can be judged.
pub struct Unbuilt {
    pub language: Option<&'static str>,
    pub diagnosis: Diagnosis,
    pub summary: String,
    /// All that the compiler or the program said.
    pub messages: String,
}

impl Unbuilt {
    pub fn new(diagnosis: Diagnosis, summary: &str) -> Unbuilt {
        Unbuilt { language: None, diagnosis, summary: summary.to_owned(), messages: String::new() }
    }

    pub fn cannot_run(cause: &str, messages: &str) -> Unbuilt {
        let summary = format!("It cannot be run here: {cause}.");
        Unbuilt {
            messages: messages.to_owned(),
            ..Unbuilt::new(Diagnosis::CannotRunHere, &summary)
        }
    }

    pub fn does_not_fit(call: &str, messages: &str) -> Unbuilt {
        let summary = format!("This call does not fit the program: {call}");
        Unbuilt {
            messages: messages.to_owned(),
            ..Unbuilt::new(Diagnosis::CallDoesNotFit, &summary)
        }
    }
}

impl From<io::Error> for Unbuilt {
    fn from(error: io::Error) -> Unbuilt {
        let summary = match error.kind() {
            io::ErrorKind::NotFound => "This file or folder does not exist.".to_owned(),
            _ => format!("The submission cannot be read or copied: {error}."),
        };
        Unbuilt::new(Diagnosis::NoProgram, &summary)
    }
}

/// The result of one case.
#[derive(Clone, Debug)]
pub struct CaseGrade {
    /// What the program was given.
    pub input: String,
    /// Such as "3 disks".
    pub name: String,
    /// `None` if it passed.
    pub diagnosis: Option<Diagnosis>,
    /// What happened, on one line.
    pub summary: String,
}

/// In the order of their exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// Every case is right.
    Passed,
    /// The program has a fault.
    Failed,
    /// A person must look. It never counts against the author.
    Review,
}

impl Outcome {
    /// The outcome of a submission or a case with this diagnosis.
    pub fn of(diagnosis: Option<Diagnosis>) -> Outcome {
        match diagnosis {
            None => Outcome::Passed,
            Some(diagnosis) if diagnosis < Diagnosis::Unreadable => Outcome::Failed,
            Some(_) => Outcome::Review,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["passed", "failed", "review"][*self as usize])
    }
}

impl Grade {
    /// Passed, failed or review.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(self.diagnosis)
    }

    /// The whole explanation, fit to send to the author.
    pub fn feedback(&self) -> String {
        let Some(hint) = &self.hint else { return self.findings.clone() };
        format!("{}\nThe likely mistake:\n  {}", self.findings, hint.replace('\n', "\n  "))
    }

    /// How many cases passed.
    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.diagnosis.is_none()).count()
    }
}
