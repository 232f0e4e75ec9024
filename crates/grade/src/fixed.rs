//! A program whose number of disks is fixed in its source prints the same moves in every case.

use hanoi_check::{ListedMove, list_moves};
use hanoi_core::{Board, Disks};
use hanoi_restricted::Rule;

use crate::case::{Case, Expected};
use crate::trial::Trial;

/// Its moves, if they are the same in every case.
pub fn same_moves(trials: &[Trial]) -> Option<Vec<ListedMove>> {
    // Digits are left out, because the program may still repeat its input.
    let text =
        |trial: &Trial| trial.run.as_ref().map(|run| run.stdout.replace(char::is_numeric, ""));
    let (last, others) = trials.split_last().filter(|(last, others)| {
        !others.is_empty() && others.iter().all(|trial| text(trial) == text(last))
    })?;
    let moves = |trial: &Trial| match (&trial.case.expected, &trial.run) {
        (Expected::Moves(options), Some(run)) => {
            list_moves(run.stdout.as_bytes(), &mut options.as_ref().clone())
        }
        _ => None,
    };
    // Where the moves are a solution, they are read best.
    let best = others.iter().find(|trial| trial.diagnosis.is_none()).unwrap_or(last);
    // One move is more likely a recursion that has lost its inner calls.
    moves(best).filter(|moves| moves.len() > 1)
}

/// The case that such a program really tries to solve, if its moves show that.
pub fn real_case(trials: &[Trial]) -> Option<Case> {
    let moves = same_moves(trials)?;
    let first = trials.first().filter(|trial| trial.case.disks().is_some())?;
    let Expected::Moves(options) = &first.case.expected else { return None };
    let route = hanoi_core::Route::new(
        options.start.tower_peg()?,
        options.to.unwrap_or(hanoi_core::Peg::C),
    );
    let takes_so_many = |&disks: &u32| {
        let count = |route| hanoi_restricted::count(disks, route, options.rule);
        route
            .map_or(hanoi_restricted::count(disks, hanoi_core::Route::A_TO_C, Rule::Classic), count)
            == moves.len().into()
    };
    let largest = moves.iter().filter_map(|step| step.disk).max();
    let disks =
        Disks::new(largest.filter(takes_so_many).or((1..=20).find(takes_so_many)).or(largest)?)
            .ok()?;
    let mut options = options.as_ref().clone();
    options.start = Board::new(disks, options.start.tower_peg()?);
    Some(Case::solve(options))
}
