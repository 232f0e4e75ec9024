//! Runs the cases, and judges each one.

use std::io;

use hanoi_check::Report;
use hanoi_core::Route;
use hanoi_run::{Ending, Limits, Program, Run};

use crate::case::{Assignment, Case, Expected};
use crate::diagnosis::Diagnosis;
use crate::{count, judge};

/// What a program is given for one run.
pub struct Launch<'a> {
    /// Its last argument.
    pub argument: &'a str,
    /// Its standard input.
    pub stdin: &'a str,
    /// When it is stopped.
    pub limits: Limits,
}

impl Launch<'_> {
    /// Runs a program in this way.
    pub fn run(&self, program: &Program) -> io::Result<Run> {
        program.run(&[self.argument], self.stdin, self.limits)
    }
}

/// One case, and what became of it.
pub struct Trial<'a> {
    pub case: &'a Case,
    pub stdin: String,
    /// `None` if the program did not start, or was not tried.
    pub run: Option<Run>,
    pub report: Option<Report>,
    /// The count that it printed.
    pub answer: Option<String>,
    pub diagnosis: Option<Diagnosis>,
    pub summary: String,
}

pub fn run_all<'a>(
    assignment: &'a Assignment,
    run: impl Fn(&Launch) -> io::Result<Run>,
) -> Vec<Trial<'a>> {
    let mut trials: Vec<Trial> = Vec::new();
    for case in &assignment.cases {
        let stdin = assignment.stdin.replace("{n}", &case.input);
        let mut trial = Trial {
            case,
            stdin,
            run: None,
            report: None,
            answer: None,
            diagnosis: None,
            summary: String::new(),
        };
        let timed_out = |trial: &Trial| trial.diagnosis == Some(Diagnosis::TimedOut);
        if matches!(&trials[..], [.., one, other] if timed_out(one) && timed_out(other)) {
            trial.fail(
                Diagnosis::TimedOut,
                "not tried, because two smaller cases were too slow".to_owned(),
            );
        } else {
            let limits = limits(case, assignment.limits);
            match run(&Launch { argument: &case.input, stdin: &trial.stdin, limits }) {
                Ok(run) => trial.judge_ending(run),
                Err(error) => trial
                    .fail(Diagnosis::NoToolchain, format!("the program did not start: {error}")),
            }
        }
        trials.push(trial);
    }
    // From the largest, because a long list shows how to read a list of one move.
    let mut largest = None;
    for trial in trials.iter_mut().rev().filter(|trial| trial.diagnosis.is_none()) {
        trial.judge_output(largest.as_ref(), assignment);
        // A last question, such as "Play again?", is no fault if the answer before it was right.
        if let Some(run) =
            trial.run.as_ref().filter(|run| trial.diagnosis.is_some() && ran_out_of_input(run))
        {
            trial.report = None;
            trial.fail(Diagnosis::Crashes, format!("the program {}", run.ending));
        }
        largest = largest.or_else(|| trial.report.clone().filter(|report| report.moves > 2));
    }
    trials
}

/// Whether it crashed because it asked for more input than it was given.
pub fn ran_out_of_input(run: &Run) -> bool {
    let errors = ["EOFError", "at java.base/java.util.Scanner.", "Cannot read keys"];
    !run.succeeded()
        && !run.stderr.contains("InputMismatch")
        && errors.iter().any(|error| run.stderr.contains(error))
}

fn limits(case: &Case, usual: Limits) -> Limits {
    let Expected::Moves(options) = &case.expected else { return usual };
    let moves = hanoi_restricted::count(options.start.disks().get(), Route::A_TO_C, options.rule);
    Limits { bytes: usual.bytes + 256 * usize::try_from(moves).expect("a case is small"), ..usual }
}

impl Trial<'_> {
    fn fail(&mut self, diagnosis: Diagnosis, summary: String) {
        (self.diagnosis, self.summary) = (Some(diagnosis), summary);
    }

    fn judge_ending(&mut self, run: Run) {
        self.summary = format!("the program {}", run.ending);
        self.diagnosis = match run.ending {
            Ending::TooMuchOutput(_) => Some(Diagnosis::TooMuchOutput),
            Ending::TooMuchMemory(_) => Some(Diagnosis::TooMuchMemory),
            Ending::TimedOut(_) => Some(Diagnosis::TimedOut),
            Ending::Exited(0) => None,
            Ending::Exited(_) if matches!(self.case.expected, Expected::Refusal) => None,
            _ if ran_out_of_input(&run) => None,
            _ => Some(Diagnosis::Crashes),
        };
        self.run = Some(run);
    }

    fn judge_output(&mut self, larger: Option<&Report>, assignment: &Assignment) {
        let Some(run) = &self.run else { return };
        (self.diagnosis, self.summary) = match &self.case.expected {
            Expected::Moves(options) => {
                if let Some(fault) =
                    judge::format(&run.stdout).filter(|_| assignment.has_fixed_format)
                {
                    (self.diagnosis, self.summary) = fault;
                    return;
                }
                let report = self.report.insert(judge::read_moves(&run.stdout, options, larger));
                match judge::moves(report) {
                    right @ (None, _) if assignment.is_exercise => {
                        judge::disk_numbers(&run.stdout, options).unwrap_or(right)
                    }
                    judgement => judgement,
                }
            }
            Expected::Count(right) => {
                let answers = count::answers(&run.stdout, &self.case.input);
                self.answer = answers.last().cloned();
                judge::count(&answers, &right.to_string(), &run.stdout)
            }
            Expected::Refusal => judge::refusal(run),
        };
    }
}
