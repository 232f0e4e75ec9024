//! The flags to suggest. Advice needs evidence too.

use hanoi_check::Options;
use hanoi_core::{Board, Peg, Route};
use hanoi_ending::Ending;

use crate::case::{Assignment, Expected};
use crate::languages::how_to_call;
use crate::output::Answer;
use crate::trial::Trial;

/// `shown` is the case that the feedback shows.
pub fn advice(
    assignment: &Assignment,
    language: Option<&str>,
    trials: &[Trial],
    shown: &Trial,
) -> Option<String> {
    let wants_input = (shown.run.ending == Ending::Waiting || shown.may_lack_input)
        && !matches!(shown.answer, Answer::Right | Answer::Wrong(_));
    match (&assignment.call, trials.iter().all(Trial::is_silent)) {
        (Some(_), true) => Some("If the function returns its answer, the code of --call must print it.".to_owned()),
        (None, true) => how_to_call(language?),
        (None, _) if wants_input => Some(
            r"If the program asks for more than the number of disks, give every answer, as in: --input '{n}\nyes'".to_owned(),
        ),
        _ => other_route(assignment, trials).or_else(|| other_reading(assignment, trials)),
    }
}

/// If every case is right from another peg, or to another peg.
pub fn other_route(assignment: &Assignment, trials: &[Trial]) -> Option<String> {
    let asked = trials.first().filter(|trial| trial.case.disks().is_some())?.case.options()?;
    let mut routes =
        Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| Route::new(from, to))).flatten();
    let route = routes.find(|route| {
        passes_with(assignment, trials, |options| {
            (options.start, options.to) =
                (Board::new(options.start.disks(), route.from()), Some(route.to()));
        })
    })?;
    let from = (asked.start.tower_peg() != Some(route.from()))
        .then(|| format!(" --from {}", route.from()));
    let to = asked.to.filter(|&to| to != route.to()).map(|_| format!(" --to {}", route.to()));
    let flags =
        Some(from.into_iter().chain(to).collect::<String>()).filter(|flags| !flags.is_empty())?;
    Some(format!("If the tower should go from {} to {}, add{flags}.", route.from(), route.to()))
}

/// The checker's advice on a list that it cannot read, if every case is right with it.
fn other_reading(assignment: &Assignment, trials: &[Trial]) -> Option<String> {
    trials.iter().rev().filter_map(|trial| trial.report.as_ref()).find_map(|report| {
        let advised = report.advised.as_ref()?;
        let read_so = |options: &mut Options| {
            let start = options.start.clone();
            *options = advised.clone();
            options.start = start;
        };
        report.advice.clone().filter(|_| passes_with(assignment, trials, read_so))
    })
}

fn passes_with(assignment: &Assignment, trials: &[Trial], change: impl Fn(&mut Options)) -> bool {
    let mut trials = trials.to_vec();
    for trial in &mut trials {
        if let Expected::Moves(options) = &mut trial.case.expected {
            change(options);
        }
    }
    Trial::read_together(trials, assignment).iter().all(Trial::passes)
}
