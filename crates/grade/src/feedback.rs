//! Puts a grade into words.

use hanoi_terminal::{printable, quote};

use crate::case::{Assignment, Case};
use crate::diagnosis::Diagnosis;
use crate::fixed;
use crate::grade::{CaseGrade, Grade, Outcome, Unbuilt};
use crate::hints::likely_mistake;
use crate::overall::diagnose;
use crate::slips::Explanations;
use crate::trial::Trial;

/// How many lines of a program's output are quoted.
const QUOTED_LINES: usize = 8;

pub fn of_unbuilt(unbuilt: Unbuilt, assignment: &Assignment) -> Grade {
    let Unbuilt { language, diagnosis, summary, messages } = unbuilt;
    let (diagnosis, summary) = (Some(diagnosis), printable(&summary));
    let cases = assignment
        .cases
        .iter()
        .map(|case| case_grade(case, diagnosis, "the program was not graded"));
    let findings = format!("{summary}{}", quote(&messages));
    Grade { language, diagnosis, cases: cases.collect(), summary, findings, ..Grade::default() }
}

pub fn of_trials(trials: &[Trial], warnings: &str, assignment: &Assignment) -> Grade {
    let is_silent =
        |it: &Trial| it.run.as_ref().is_some_and(|run| run.succeeded() && run.stdout.is_empty());
    let diagnosis = diagnose(trials);
    let grade = Grade {
        diagnosis,
        cases: trials.iter().map(|it| case_grade(it.case, it.diagnosis, &it.summary)).collect(),
        prints_nothing: diagnosis.is_some() && trials.iter().all(is_silent),
        ..Grade::default()
    };
    match diagnosis {
        None => passed(grade, trials, assignment),
        Some(Diagnosis::IgnoresInput) => ignores_input(grade, trials, assignment),
        Some(diagnosis) => failed(grade, diagnosis, trials, warnings, assignment),
    }
}

/// A pass also says what was not checked.
fn passed(grade: Grade, trials: &[Trial], assignment: &Assignment) -> Grade {
    let reports =
        || trials.iter().filter_map(|trial| trial.report.as_ref()).filter(|it| it.moves > 0);
    let lacks_disk_numbers = reports().count() > 0 && reports().all(|it| !it.disks_checked);
    let mut lines = vec![format!("Every case is right: {}.", inputs(&assignment.cases))];
    if lacks_disk_numbers {
        lines.push(
            "No disk numbers were checked, so the moves were judged by their pegs alone."
                .to_owned(),
        );
    }
    if reports().any(|report| report.passed_over > 0) {
        lines.push("Lines with no move, such as a total, were not checked.".to_owned());
    }
    Grade { summary: lines.join(" "), findings: lines.join("\n"), lacks_disk_numbers, ..grade }
}

/// The moves are judged for the number of disks that they really use, and not for our cases.
fn ignores_input(mut grade: Grade, trials: &[Trial], assignment: &Assignment) -> Grade {
    for case in grade.cases.iter_mut().filter(|case| case.diagnosis.is_some()) {
        (case.diagnosis, case.summary) =
            (grade.diagnosis, "the program prints the same moves for every input".to_owned());
    }
    let advice = match assignment.call {
        Some(_) => "To try other sizes, the call must pass n, and the function must use it.",
        None => {
            "To try other sizes, read the number of disks from standard input, or from the last argument. Or grade just the function, with --call."
        }
    };
    let (case, run) = (fixed::real_case(trials), trials[0].run.clone());
    let real = case.as_ref().zip(run).map(|(case, run)| [Trial::judged(case, run, assignment)]);
    let opening = match &real {
        Some([trial]) if trial.diagnosis.is_none() => {
            format!("The program is right for the {} that it always moves.", trial.case.name())
        }
        Some(real @ [Trial { diagnosis: Some(diagnosis), case, .. }]) => {
            let fault = failed(Grade::default(), *diagnosis, real, "", assignment);
            let always = format!("The program always moves {}.", case.name());
            let summary = format!("{always} {}", fault.summary);
            let findings = format!("{always}\n{}\n{advice}", fault.feedback());
            return Grade { summary, findings, mistakes: fault.mistakes, ..grade };
        }
        _ => "The program prints the same moves for every input.".to_owned(),
    };
    Grade {
        summary: format!("{opening} {advice}"),
        findings: format!("{opening}\n{advice}"),
        ..grade
    }
}

fn failed(
    grade: Grade,
    diagnosis: Diagnosis,
    trials: &[Trial],
    warnings: &str,
    assignment: &Assignment,
) -> Grade {
    // A case that needs review says nothing about a fault that another case shows.
    let shows_it = |trial: &&Trial| Outcome::of(trial.diagnosis) == Outcome::of(Some(diagnosis));
    let smallest = trials.iter().find(shows_it).expect("a diagnosis comes from a case");
    let fault = |trial: &Trial| format!("With {}, {}.", trial.case.name(), trial.summary);
    let mut lines = vec![fault(smallest), evidence(smallest, assignment)];
    // A larger case may fail in another way.
    let is_another = |trial: &&Trial| match trial.diagnosis {
        other if other == smallest.diagnosis => false,
        other => other.is_some_and(|it| it == diagnosis || it <= Diagnosis::Crashes),
    };
    if let Some(other) = trials.iter().find(is_another) {
        lines.push(fault(other) + &errors(other));
    }
    let right: Vec<Case> =
        trials.iter().filter(|it| it.diagnosis.is_none()).map(|it| it.case.clone()).collect();
    lines
        .extend((!right.is_empty()).then(|| format!("These cases are right: {}.", inputs(&right))));
    if let Some(start) =
        warnings.find("warning").map(|at| warnings[..at].rfind('\n').map_or(0, |end| end + 1))
    {
        let first = warnings[start..].split("\n\n").next().unwrap_or_default();
        lines.push(format!("The compiler warns:{}", quote_ends(first)));
    }
    let slips =
        if assignment.may_recurse { Explanations::of(trials) } else { Explanations::default() };
    let hint = slips.hint().or_else(|| likely_mistake(diagnosis, trials, warnings, assignment));
    let summary = hint.as_ref().map_or(fault(smallest), |hint| hint.replace('\n', " "));
    Grade { summary, findings: lines.join("\n"), hint, mistakes: slips.parts(), ..grade }
}

fn case_grade(case: &Case, diagnosis: Option<Diagnosis>, summary: &str) -> CaseGrade {
    CaseGrade {
        input: case.input.clone(),
        name: case.name(),
        diagnosis,
        summary: summary.to_owned(),
    }
}

fn inputs(cases: &[Case]) -> String {
    let first: Vec<&str> = cases.iter().take(14).map(|case| case.input.as_str()).collect();
    match cases.len() - first.len() {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}

/// What was sent, what came back, and the board.
fn evidence(trial: &Trial, assignment: &Assignment) -> String {
    let input = &trial.case.input;
    let mut text = match trial.stdin.trim_end() {
        same if same == input || same.is_empty() => {
            format!("  Input: {input}")
        }
        other => {
            format!("  Input: {input} on the command line, and these typed lines:{}", quote(other))
        }
    };
    if let Some(run) = &trial.run {
        text += &match run.stdout.trim() {
            "" => "\n  Printed: nothing".to_owned(),
            _ => format!("\n  Printed:{}", quote_ends(&run.stdout)),
        };
    }
    text += &errors(trial);
    if let Some(report) = &trial.report {
        let is_unreadable = trial.diagnosis == Some(Diagnosis::Unreadable);
        let mut lines = report.details.clone();
        if assignment.is_exercise {
            lines.truncate(report.evidence);
            lines.extend(
                is_unreadable
                    .then(|| "Write each move like this: Move disk 1 from A to C".to_owned()),
            );
        } else if is_unreadable {
            // Advice on flags is for the person who has to look at an unreadable list.
            lines.extend(report.advice.clone());
        }
        text.extend(lines.iter().map(|line| format!("\n  {line}")));
    }
    text
}

fn errors(trial: &Trial) -> String {
    let stderr = trial.run.as_ref().map(|run| &run.stderr).filter(|it| !it.trim().is_empty());
    stderr.map_or(String::new(), |it| format!("\n  Printed on standard error:{}", quote_ends(it)))
}

/// The start and the end of a long output.
fn quote_ends(output: &str) -> String {
    let lines = || output.lines().filter(|line| !line.trim().is_empty());
    let short = |line| quote(&format!("{line:.200}"));
    match lines().count() {
        count if count <= QUOTED_LINES + 1 => lines().map(short).collect(),
        count => {
            let start = lines().take(QUOTED_LINES - 2).map(short);
            let gap = format!("\n    [{} more lines]", count - QUOTED_LINES);
            start.chain([gap]).chain(lines().skip(count - 2).map(short)).collect()
        }
    }
}
