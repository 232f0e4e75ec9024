//! Names the slip in a recursive solver from its moves alone, so it works for every language.
//!
//! It runs a model of the solver with one slip, then with two, and keeps the fewest slips that make
//! the very same moves as the program.

mod model;
mod words;

use hanoi_check::{ListedMove, Options, list_moves};
use hanoi_core::{Move, Peg, Route};
use hanoi_restricted::Rule;

use crate::diagnosis::Diagnosis;
use crate::languages::Sign;
use crate::output::first_lines;
use crate::trial::Trial;
use model::{MOST_MOVES, Model, Pegs, Slip};

/// With fewer disks, too many different slips make the same moves.
const FEWEST_DISKS: u32 = 3;
/// Larger cases take longer, and tell no slips apart.
const MOST_DISKS: u32 = 10;

/// The best explanations of a program's moves. There are several if they tie.
#[derive(Default)]
pub struct Explanations(Vec<Vec<Slip>>);

/// All the moves of one case, legal or not.
struct Seen {
    disks: u32,
    moves: Vec<ListedMove>,
    end: End,
}

/// What the end of a list says about the moves that the program would make.
#[derive(Clone, Copy, PartialEq)]
enum End {
    /// There are no more.
    Complete,
    /// The recursion does not end.
    Endless,
    /// Something else stopped the program, so there may be more.
    CutShort,
}

impl Explanations {
    /// There are none if the moves are right, or if no model makes them.
    pub fn of(trials: &[Trial]) -> Explanations {
        let Some((options, cases)) = observe(trials) else { return Explanations::default() };
        let start = options.start.tower_peg().unwrap_or(Peg::A);
        let goals = Peg::ALL.into_iter().filter(|&peg| options.to.is_none_or(|to| to == peg));
        let routes: Vec<Pegs> = (goals.filter_map(|goal| Route::new(start, goal)))
            .map(|route| [route.from(), route.to(), route.spare()])
            .collect();

        let all = Slip::all();
        let singles = all.iter().copied().chain(Slip::alone()).map(|slip| vec![slip]).collect();
        let pairs = all.iter().enumerate().flat_map(|(index, &one)| {
            let later = all[index..].iter().filter(move |other| other.part() != one.part());
            later.map(move |&other| vec![one, other])
        });
        // Many pairs fit the few moves of a list that is cut short.
        let is_cut_short = cases.iter().any(|case| case.end == End::CutShort);
        let pairs = pairs.chain(Slip::in_quotes().map(|slip| vec![slip])).filter(|_| !is_cut_short);
        for candidates in [vec![vec![]], singles, pairs.collect()] {
            // A program may count its disks from 0, but that is the less likely reading.
            for first_disk in [1, 0] {
                let explains = |slips: &&Vec<Slip>| {
                    let models = [false, true].map(|stops_at_one| Model { slips, stops_at_one });
                    let fits = |it, pegs| cases.iter().all(|case| case.fits(it, pegs, first_disk));
                    models.iter().any(|model| routes.iter().any(|&pegs| fits(model, pegs)))
                };
                let mut best: Vec<_> = candidates.iter().filter(explains).cloned().collect();
                if !best.is_empty() {
                    best.retain(|slips| !slips.is_empty());
                    return Explanations(best);
                }
            }
        }
        Explanations::default()
    }

    /// The parts of the solver that each explanation blames.
    pub fn parts(&self) -> Vec<Vec<&'static str>> {
        distinct(self.0.iter().map(|slips| slips.iter().map(|slip| slip.part()).collect()))
    }

    /// One sentence on each line.
    pub fn hint(&self) -> Option<String> {
        let all = distinct(self.0.iter().map(|slips| words::explain(slips)));
        Some(match &all[..] {
            [] => return None,
            [only] => only.clone(),
            _ => format!(
                "There are {} ways to explain these moves. Check each one.\n{}",
                all.len(),
                all.join("\nOr:\n")
            ),
        })
    }
}

/// The puzzle, and its small cases from the smallest. `None` if they cannot show a slip.
fn observe(trials: &[Trial]) -> Option<(Options, Vec<Seen>)> {
    let (mut reading, mut cases) = (None, Vec::new());
    // From the largest, because a long list shows how to read the short ones.
    for trial in trials.iter().rev() {
        let (Some(options), Some(disks @ ..=MOST_DISKS)) =
            (trial.case.options(), trial.case.disks())
        else {
            continue;
        };
        let reading = reading.get_or_insert(Options::clone(options));
        reading.start = options.start.clone();
        let mut moves = list_moves(first_lines(&trial.text).as_bytes(), reading)?;
        let is_below_zero = trial.says(Sign::BelowZero);
        let end = match trial.bad_ending() {
            _ if moves.len() >= MOST_MOVES || trial.overflows() || is_below_zero => End::Endless,
            None if trial.diagnosis() != Some(Diagnosis::WaitsForInput) => End::Complete,
            _ => End::CutShort,
        };
        moves.truncate(MOST_MOVES);
        cases.insert(0, Seen { disks, moves, end });
    }
    // If only the printed numbers are wrong, that is the simpler explanation.
    let has_right_pegs =
        |trial: &Trial| trial.report.as_ref().is_some_and(|report| report.right_by_pegs);
    let is_enough = !trials.iter().all(has_right_pegs)
        && cases.last()?.disks >= FEWEST_DISKS
        && cases.iter().any(|it| !it.moves.is_empty());
    reading.filter(|it| is_enough && it.rule == Rule::Classic).map(|options| (options, cases))
}

impl Seen {
    fn fits(&self, model: &Model, pegs: Pegs, first_disk: u32) -> bool {
        let Some(made) = model.run(self.disks, pegs) else { return true };
        let is_same = |(seen, made): (&ListedMove, &Move)| {
            let is_same_disk = |disk: u32| disk.saturating_add(1 - first_disk) == made.disk;
            (seen.from, seen.to) == (made.from, made.to) && seen.disk.is_none_or(is_same_disk)
        };
        let has_the_length = match self.end {
            End::CutShort => self.moves.len() <= made.moves.len(),
            // The stack may be full before the model has made all its moves.
            End::Endless if made.moves.len() == MOST_MOVES => {
                (MOST_MOVES / 10..).contains(&self.moves.len())
            }
            end => self.moves.len() == made.moves.len() && made.is_endless == (end == End::Endless),
        };
        has_the_length && self.moves.iter().zip(&made.moves).all(is_same)
    }
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
