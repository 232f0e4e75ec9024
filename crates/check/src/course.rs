//! One shortest path, which the judge follows for as long as the list does.

use hanoi_core::{Board, Move, Route};
use hanoi_restricted::Rule;

#[derive(Clone)]
pub struct Course {
    pub goal: Board,
    pub path: Path,
    pub length: u64,
    pub detour: Option<Detour>,
}

/// The moves of a shortest solution, under any rule.
#[derive(Clone)]
#[allow(missing_docs, reason = "only the iterator is used outside this crate")]
pub enum Path {
    Classic(hanoi_any_position::Path),
    Restricted(hanoi_restricted::Moves),
}

/// The first move off the shortest path.
#[derive(Clone, Copy)]
pub struct Detour {
    pub number: u64,
    pub line: u64,
    pub made: Move,
    /// `None` if the puzzle was solved already.
    pub best: Option<Move>,
}

/// Each with its length. A rule other than the classic one needs whole towers.
pub fn shortest_paths(start: &Board, goal: &Board, rule: Rule) -> Vec<(u64, Path)> {
    match start.tower_peg().zip(goal.tower_peg()).and_then(|(from, to)| Route::new(from, to)) {
        Some(route) if rule != Rule::Classic => {
            let length = hanoi_restricted::count(start.disks().get(), route, rule);
            let moves = hanoi_restricted::moves(start.disks(), route, rule);
            vec![(length.try_into().unwrap_or(u64::MAX), Path::Restricted(moves))]
        }
        _ => {
            let paths = hanoi_any_position::shortest_paths(start, goal).into_iter();
            paths.map(|path| (path.length(), Path::Classic(path))).collect()
        }
    }
}

impl Iterator for Path {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        match self {
            Path::Classic(moves) => moves.next(),
            Path::Restricted(moves) => moves.next(),
        }
    }
}
