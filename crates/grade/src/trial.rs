//! Runs the cases, and judges each one.

use std::io;
use std::process::Command;

use hanoi_check::Report;
use hanoi_core::Route;
use hanoi_run::{Ending, Input, Limits, Run};

use crate::case::{Assignment, Case, Expected};
use crate::diagnosis::Diagnosis;
use crate::files::find;
use crate::{count, judge};

/// What a program is given for one run.
pub struct Launch<'a> {
    /// Its last argument.
    pub argument: &'a str,
    /// Its standard input.
    pub stdin: Input<'a>,
    /// When it is stopped.
    pub limits: Limits,
}

impl Launch<'_> {
    /// Runs a program in this way.
    pub fn run(&self, mut command: Command) -> io::Result<Run> {
        command.arg(self.argument);
        // Python must not hold its moves back while it waits.
        command.envs(matches!(self.stdin, Input::Open(_)).then_some(("PYTHONUNBUFFERED", "1")));
        hanoi_run::run(command, self.stdin, self.limits)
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
    let (mut trials, mut asks_again): (Vec<Trial>, _) = (Vec::new(), None);
    for case in &assignment.cases {
        let mut trial = Trial::new(case, assignment);
        let timed_out = |trial: &Trial| trial.diagnosis == Some(Diagnosis::TimedOut);
        if matches!(&trials[..], [.., one, other] if timed_out(one) && timed_out(other)) {
            trial.fail(
                Diagnosis::TimedOut,
                "not tried, because two smaller cases were too slow".to_owned(),
            );
        } else {
            match run_case(case, assignment, &run, &mut asks_again) {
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
        largest = largest.or_else(|| trial.report.clone().filter(|report| report.moves > 2));
    }
    if !assignment.is_exercise && is_right_after_an_example(&trials, assignment) {
        for trial in trials.iter_mut().filter(|trial| trial.diagnosis.is_some()) {
            let why = "the answer is right, but before it come moves that are the same for every input, such as an example or a test";
            trial.report = None;
            trial.fail(Diagnosis::Unreadable, why.to_owned());
        }
    }
    trials
}

/// Whether the moves are wrong, but right without the lines that every case begins with.
fn is_right_after_an_example(trials: &[Trial], assignment: &Assignment) -> bool {
    let runs: Option<Vec<&Run>> = trials.iter().map(|trial| trial.run.as_ref()).collect();
    let is_wrong =
        |it: &Trial| matches!(it.diagnosis, Some(Diagnosis::Illegal | Diagnosis::Longer));
    let Some(runs) = runs.filter(|_| trials.iter().any(is_wrong)) else { return false };
    let shared = |run: &&Run| -> usize {
        let lines = run.stdout.split_inclusive('\n').zip(runs[0].stdout.split_inclusive('\n'));
        lines.take_while(|(one, other)| one == other).map(|(line, _)| line.len()).sum()
    };
    let opening = runs.iter().map(shared).min().unwrap_or(0);
    let is_right = |(trial, run): (&Trial, &&Run)| {
        let rest = Run { stdout: run.stdout[opening..].to_owned(), ..(*run).clone() };
        Trial::judged(trial.case, rest, assignment).diagnosis.is_none()
    };
    let has_an_answer = runs.iter().any(|run| run.stdout.len() > opening);
    opening > 0 && has_an_answer && trials.iter().zip(&runs).all(is_right)
}

/// A question such as "Play again?" goes wrong at the end of the input, in another way in each
/// language. So after a failure the program runs again, with its input left open as in a terminal.
/// If it then waits, what it has printed until then is its answer.
fn run_case(
    case: &Case,
    assignment: &Assignment,
    run: impl Fn(&Launch) -> io::Result<Run>,
    asks_again: &mut Option<bool>,
) -> io::Result<Run> {
    let (stdin, limits) = (assignment.stdin_for(case), limits(case, assignment.limits));
    let with = |stdin| run(&Launch { argument: &case.input, stdin, limits });
    let is_right = |run: &Run| Trial::judged(case, run.clone(), assignment).diagnosis.is_none();
    let open = if *asks_again == Some(true) { Some(with(Input::Open(&stdin))?) } else { None };
    if let Some(open) = open.as_ref().filter(|open| is_right(open)) {
        return Ok(open.clone());
    }
    let closed = with(Input::Closed(&stdin))?;
    let can_ask =
        !assignment.is_exercise && assignment.call.is_none() && *asks_again != Some(false);
    if closed.succeeded() || !can_ask {
        return Ok(closed);
    }
    let open = open.map_or_else(|| with(Input::Open(&stdin)), Ok)?;
    let waits = open.ending == Ending::Waiting;
    *asks_again = Some(waits);
    // A program that reads all its input before it starts also waits, and so does one that sleeps.
    let has_asked = match closed.ending {
        Ending::TimedOut(_) => is_right(&open),
        // Only the question is repeated, and C has not yet written the first one.
        Ending::TooMuchOutput(_) if open.stdout.is_empty() => {
            let start = closed.stdout.chars().take(10_000).collect();
            let start = Run { stdout: start, ending: Ending::Waiting, ..closed.clone() };
            !Trial::judged(case, start, assignment).has_moves()
        }
        _ => !open.stdout.trim().is_empty() || has_no_more_input(&closed),
    };
    Ok(if waits && has_asked { open } else { closed })
}

fn has_no_more_input(run: &Run) -> bool {
    ["EOFError", "java.util.NoSuchElementException"].iter().any(|error| run.stderr.contains(error))
}

fn limits(case: &Case, usual: Limits) -> Limits {
    let Expected::Moves(options) = &case.expected else { return usual };
    let moves = hanoi_restricted::count(options.start.disks().get(), Route::A_TO_C, options.rule);
    Limits { bytes: usual.bytes + 256 * usize::try_from(moves).expect("a case is small"), ..usual }
}

impl<'a> Trial<'a> {
    fn new(case: &'a Case, assignment: &Assignment) -> Trial<'a> {
        let (run, report, answer, diagnosis, summary) = Default::default();
        Trial { case, stdin: assignment.stdin_for(case), run, report, answer, diagnosis, summary }
    }

    /// One run, judged by itself.
    pub fn judged(case: &'a Case, run: Run, assignment: &Assignment) -> Trial<'a> {
        let mut trial = Trial::new(case, assignment);
        trial.judge_ending(run);
        if trial.diagnosis.is_none() {
            trial.judge_output(None, assignment);
        }
        trial
    }

    /// Whether any move or count could be read, right or wrong.
    pub fn has_moves(&self) -> bool {
        let has_one = |report: &Report| report.moves > 0 || report.place.is_some();
        self.report.as_ref().is_some_and(has_one) || self.answer.is_some()
    }

    fn fail(&mut self, diagnosis: Diagnosis, summary: String) {
        (self.diagnosis, self.summary) = (Some(diagnosis), summary);
    }

    fn judge_ending(&mut self, mut run: Run) {
        // C# cannot wait for a key unless it has a terminal.
        if run.stderr.contains("Cannot read keys when") {
            (run.ending, run.stderr) = (Ending::Waiting, String::new());
        }
        self.summary = format!("the program {}", run.ending);
        self.diagnosis = match run.ending {
            Ending::TooMuchOutput(_) => Some(Diagnosis::TooMuchOutput),
            Ending::TooMuchMemory(_) => Some(Diagnosis::TooMuchMemory),
            Ending::TimedOut(_) => Some(Diagnosis::TimedOut),
            Ending::Exited(0) | Ending::Waiting => None,
            Ending::Exited(_) if matches!(self.case.expected, Expected::Refusal) => None,
            _ => Some(Diagnosis::Crashes),
        };
        self.run = Some(run);
    }

    fn judge_output(&mut self, larger: Option<&Report>, assignment: &Assignment) {
        let Some(run) = &self.run else { return };
        let is_waiting = run.ending == Ending::Waiting;
        let is_shortened = find(r"\.\.\. \d+ more items?", &run.stdout).is_some();
        (self.diagnosis, self.summary) = match &self.case.expected {
            Expected::Moves(options) => match judge::format(&run.stdout) {
                Some(fault) if assignment.has_fixed_format => fault,
                _ => match judge::moves(self.report.insert(judge::read_moves(
                    &run.stdout,
                    options,
                    larger,
                ))) {
                    right @ (None, _) if assignment.is_exercise => {
                        judge::disk_numbers(&run.stdout, options).unwrap_or(right)
                    }
                    judgement => judgement,
                },
            },
            Expected::Count(right) => {
                let right = right.to_string();
                let answers = count::answers(&run.stdout, &self.case.input, &right);
                self.answer = answers.last().cloned();
                judge::count(&answers, &right, &run.stdout)
            }
            Expected::Refusal => judge::refusal(run),
        };
        // It may wait before its first move, or after each one.
        let is_early = self.diagnosis == Some(Diagnosis::Unfinished) || !self.has_moves();
        if is_waiting && self.diagnosis.is_some() && is_early {
            self.report = None;
            self.fail(
                Diagnosis::CannotRunHere,
                "the program waits for more input than it is given".to_owned(),
            );
        } else if is_early && self.diagnosis.is_some() && is_shortened {
            let why = "Node.js prints only 100 items of an array, so the last moves cannot be read";
            self.report = None;
            self.fail(Diagnosis::Unreadable, why.to_owned());
        }
    }
}
