//! Looks at all the cases together, to find the one diagnosis of the program.

use hanoi_run::Run;

use crate::case::Assignment;
use crate::diagnosis::Diagnosis;
use crate::fixed;
use crate::grade::Outcome;
use crate::trial::Trial;

/// `None` if every case is right.
pub fn diagnose(trials: &[Trial]) -> Option<Diagnosis> {
    let faults = || trials.iter().filter_map(|trial| trial.diagnosis);
    // The smallest case that fails comes first. A crash in a larger one may only follow from it.
    let smallest = faults().find(|&fault| Outcome::of(Some(fault)) == Outcome::Failed);
    if smallest.is_some_and(|fault| !fault.is_about_the_output()) {
        return faults().min();
    }
    let first = faults().filter(|fault| fault.is_about_the_output()).min().or(faults().min())?;
    let last =
        trials.last().and_then(|trial| trial.diagnosis).filter(|it| it.is_about_the_output());
    Some(match first {
        _ if fixed::same_moves(trials).is_some() => Diagnosis::IgnoresInput,
        // If the longest list cannot be read, the shorter ones may have been read wrongly.
        _ if last == Some(Diagnosis::Unreadable) => Diagnosis::Unreadable,
        _ if first == Diagnosis::WrongFormat || Outcome::of(Some(first)) == Outcome::Review => {
            first
        }
        _ if right_parity(trials).is_some() => Diagnosis::OneParity,
        // A tiny tower can look like this by chance.
        Diagnosis::WrongDiskNumbers | Diagnosis::WrongPeg => last.unwrap_or(first),
        _ => first,
    })
}

/// "odd" or "even", if the moves are right for just those numbers of disks.
pub fn right_parity(trials: &[Trial]) -> Option<&'static str> {
    let towers =
        trials.iter().filter(|trial| trial.report.is_some() && trial.case.disks() != Some(0));
    let results: Vec<(u32, bool)> = towers
        .map(|trial| Some((trial.case.disks()? % 2, trial.diagnosis.is_none())))
        .collect::<Option<_>>()?;
    let (right, _) = *results.iter().find(|(_, passed)| *passed)?;
    let is_split = results.iter().all(|&(parity, passed)| passed == (parity == right));
    (is_split && results.iter().any(|(_, passed)| !passed))
        .then_some(["even", "odd"][right as usize])
}

/// Right moves after an example are not the wrong moves that they seem to be.
pub fn excuse_an_example(trials: &mut [Trial], assignment: &Assignment) {
    if !assignment.is_exercise && is_right_after_an_example(trials, assignment) {
        let why = "the answer is right, but before it come moves that are the same for every input, such as an example or a test";
        for trial in trials.iter_mut().filter(|trial| trial.diagnosis.is_some()) {
            trial.fail(Diagnosis::Unreadable, why.to_owned());
        }
    }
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
