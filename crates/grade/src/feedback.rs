//! Puts a grade into words.

use hanoi_terminal::{printable, quote};

use crate::case::{Assignment, Case};
use crate::diagnosis::Diagnosis;
use crate::grade::{CaseGrade, Grade};
use crate::hints::likely_mistake;
use crate::overall::diagnose;
use crate::slips::Explanations;
use crate::submission::Unbuilt;
use crate::trial::Trial;

/// How many lines of a program's output are quoted.
const QUOTED_LINES: usize = 8;

pub fn of_unbuilt(unbuilt: Unbuilt, assignment: &Assignment) -> Grade {
    let Unbuilt { language, diagnosis, summary, messages } = unbuilt;
    let (diagnosis, summary) = (Some(diagnosis), printable(&summary));
    let cases =
        assignment.cases.iter().map(|case| case_grade(case, diagnosis, "the program was not run"));
    let feedback = format!("{summary}{}", quote(&messages));
    Grade { language, diagnosis, cases: cases.collect(), mistakes: Vec::new(), summary, feedback }
}

pub fn of_trials(trials: &[Trial], warnings: &str, assignment: &Assignment) -> Grade {
    let cases: Vec<_> =
        trials.iter().map(|it| case_grade(it.case, it.diagnosis, &it.summary)).collect();
    let mut grade = Grade {
        language: None,
        diagnosis: diagnose(trials),
        cases,
        mistakes: Vec::new(),
        summary: String::new(),
        feedback: String::new(),
    };
    // An unreadable case says nothing about a fault that another case shows.
    let is_review = grade.diagnosis == Some(Diagnosis::Unreadable);
    let shows_it = |trial: &&Trial| {
        trial.diagnosis.is_some_and(|it| (it == Diagnosis::Unreadable) == is_review)
    };
    let (Some(diagnosis), Some(smallest)) = (grade.diagnosis, trials.iter().find(shows_it)) else {
        grade.summary = format!("Every case is right: {}.", inputs(&assignment.cases));
        grade.feedback = grade.summary.clone();
        return grade;
    };
    let fault = |trial: &Trial| format!("With {}, {}.", trial.case.name(), trial.summary);
    let mut lines = vec![fault(smallest), evidence(smallest, assignment)];
    // A larger case may fail in another way.
    let is_another = |trial: &&Trial| match trial.diagnosis {
        other if other == smallest.diagnosis => false,
        other => other.is_some_and(|it| it == diagnosis || !it.is_about_the_output()),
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
    let slips = Explanations::of(trials);
    let hint = slips.hint().or_else(|| likely_mistake(diagnosis, trials, warnings, assignment));
    lines.extend(
        hint.as_ref().map(|it| format!("The likely mistake:\n  {}", it.replace('\n', "\n  "))),
    );
    grade.summary = hint.map_or(fault(smallest), |hint| hint.replace('\n', " "));
    (grade.mistakes, grade.feedback) = (slips.parts(), lines.join("\n"));
    grade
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
        same if same == input => {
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
