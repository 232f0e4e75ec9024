//! The result of grading one submission.

use std::fmt;

use crate::diagnosis::Diagnosis;

/// All its text is safe for a terminal.
#[derive(Clone, Debug)]
pub struct Grade {
    /// The id of the toolchain, if a program was found.
    pub language: Option<&'static str>,
    /// `None` if it passed.
    pub diagnosis: Option<Diagnosis>,
    /// One for each case of the assignment.
    pub cases: Vec<CaseGrade>,
    /// The best explanations of the moves. Each lists the parts of the recursion that have a slip.
    pub mistakes: Vec<Vec<&'static str>>,
    /// What is wrong, on one line.
    pub summary: String,
    /// The whole explanation, fit to send to the author.
    pub feedback: String,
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

    /// How many cases passed.
    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.diagnosis.is_none()).count()
    }
}
