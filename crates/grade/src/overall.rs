//! Looks at all the cases together, to find the one diagnosis of the program.

use crate::diagnosis::Diagnosis;
use crate::trial::Trial;

/// `None` if every case is right.
pub fn diagnose(trials: &[Trial]) -> Option<Diagnosis> {
    let faults = || trials.iter().filter_map(|trial| trial.diagnosis);
    // The smallest case that fails comes first. A crash in a larger one may only follow from it.
    let smallest = faults().find(|&fault| fault != Diagnosis::Unreadable);
    if smallest.is_some_and(|fault| !fault.is_about_the_output()) {
        return faults().min();
    }
    let first = faults().filter(|fault| fault.is_about_the_output()).min()?;
    let last =
        trials.last().and_then(|trial| trial.diagnosis).filter(|it| it.is_about_the_output());
    Some(match first {
        _ if prints_the_same_moves(trials) => Diagnosis::IgnoresInput,
        // If the longest list cannot be read, the shorter ones may have been read wrongly.
        _ if last == Some(Diagnosis::Unreadable) => Diagnosis::Unreadable,
        Diagnosis::Unreadable | Diagnosis::WrongFormat => first,
        _ if right_parity(trials).is_some() => Diagnosis::OneParity,
        // A tiny tower can look like this by chance.
        Diagnosis::WrongDiskNumbers | Diagnosis::WrongPeg => last.unwrap_or(first),
        _ => first,
    })
}

/// Digits are left out, because the program may still repeat its input.
fn prints_the_same_moves(trials: &[Trial]) -> bool {
    let text =
        |trial: &Trial| trial.run.as_ref().map(|run| run.stdout.replace(char::is_numeric, ""));
    let has_moves = |trial: &Trial| trial.report.as_ref().is_some_and(|report| report.moves > 0);
    trials.len() > 1
        && trials.iter().any(has_moves)
        && trials.iter().all(|it| text(it) == text(&trials[0]))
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
