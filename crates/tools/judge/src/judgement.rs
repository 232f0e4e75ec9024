//! The result of grading one submission.

use crate::diagnosis::Diagnosis;

/// All its text is safe for a terminal.
#[derive(Clone, Debug, Default)]
pub struct Judgement {
    /// The id of the toolchain, if a program was found.
    pub language: Option<String>,
    /// Passed, failed or review.
    pub outcome: Outcome,
    /// `None` if it passed.
    pub diagnosis: Option<Diagnosis>,
    /// One for each case of the assignment.
    pub cases: Vec<CaseResult>,
    /// The best explanations of the moves. Each lists the parts of the recursion that have a slip.
    pub mistakes: Vec<Vec<&'static str>>,
    /// Whether it passed by its pegs alone, because no disk numbers were found.
    pub lacks_disk_numbers: bool,
    /// The input of the case that the findings are about.
    pub shown: Option<String>,
    /// What is wrong, on one line.
    pub summary: String,
    /// What happened, with the evidence.
    pub findings: String,
    /// The likely mistake, with one sentence on each line.
    pub hint: Option<String>,
}

/// The result of one case.
#[derive(Clone, Debug)]
pub struct CaseResult {
    /// What the program was given.
    pub input: String,
    /// Such as "3 disks".
    pub name: String,
    /// Passed, failed or review.
    pub outcome: Outcome,
    /// `None` if it passed.
    pub diagnosis: Option<Diagnosis>,
    /// What happened, on one line.
    pub summary: String,
}

/// In the order of their exit statuses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// Every case is right.
    Passed,
    /// The program has a fault.
    Failed,
    /// A person must look. It never counts against the author.
    #[default]
    Review,
}

impl Judgement {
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
