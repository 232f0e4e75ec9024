//! Plays moves on a board, beside the shortest paths. It knows nothing of text.

use hanoi_core::{Board, IllegalMove, Move, Peg, Route};
use hanoi_restricted::Rule;

pub struct Referee {
    pub board: Board,
    /// How many legal moves have been made.
    pub moves: u64,
    rule: Rule,
    /// One for each shortest path to each goal.
    courses: Vec<Course>,
    /// The length of the shortest solution.
    shortest: u64,
}

/// One move as a list gives it, legal or not.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields are those of a `Move`")]
pub struct ListedMove {
    pub disk: Option<u32>,
    pub from: Peg,
    pub to: Peg,
}

/// Why a move cannot be made.
#[derive(Clone, Copy)]
pub enum Refusal {
    Illegal(IllegalMove),
    Forbidden { rule: Rule, from: Peg, to: Peg },
}

/// The moves of a shortest solution, under any rule.
type Path = Box<dyn Iterator<Item = Move>>;

/// One shortest path, which the referee follows for as long as the list does.
pub struct Course {
    pub goal: Board,
    /// The next move of the path, and those after it.
    pub next: Option<Move>,
    rest: Path,
    pub detour: Option<Detour>,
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

impl Referee {
    /// The game may end on any of the goals. There is at least one.
    pub fn new(board: &Board, goals: &[Board], rule: Rule) -> Referee {
        let (mut courses, mut shortest) = (Vec::new(), u64::MAX);
        for goal in goals {
            for (length, mut rest) in shortest_paths(board, goal, rule) {
                courses.push(Course { goal: goal.clone(), next: rest.next(), rest, detour: None });
                shortest = shortest.min(length);
            }
        }
        Referee { courses, board: board.clone(), rule, moves: 0, shortest }
    }

    /// How many more moves have been made than the shortest solution has.
    pub fn extra_moves(&self) -> u64 {
        self.moves.saturating_sub(self.shortest)
    }

    pub fn play(&mut self, line: u64, listed: ListedMove) -> Result<(), Refusal> {
        let ListedMove { disk, from, to } = listed;
        if from != to && !self.rule.allows(from, to) {
            return Err(Refusal::Forbidden { rule: self.rule, from, to });
        }
        // A move that names no disk means the top one. If there is none, the board says so.
        let made = Move { disk: disk.or(self.board.top(from)).unwrap_or(0), from, to };
        self.board.apply(made).map_err(Refusal::Illegal)?;
        self.moves += 1;
        for course in self.courses.iter_mut().filter(|course| course.detour.is_none()) {
            let best = std::mem::replace(&mut course.next, course.rest.next());
            if best != Some(made) {
                course.detour = Some(Detour { number: self.moves, line, made, best });
            }
        }
        Ok(())
    }

    pub fn is_on_course(&self) -> bool {
        self.courses.iter().any(|course| course.detour.is_none())
    }

    pub fn is_solved(&self) -> bool {
        self.courses.iter().any(|course| self.board == course.goal)
    }

    /// The path that the list kept to for longest is the one that it meant.
    pub fn course(&self) -> &Course {
        let rank = |it: &&Course| (self.board == it.goal, it.detour.map_or(u64::MAX, |d| d.number));
        self.courses.iter().max_by_key(rank).expect("there is a goal")
    }
}

/// Each with its length. A rule other than the classic one needs whole towers.
pub fn shortest_paths(start: &Board, goal: &Board, rule: Rule) -> Vec<(u64, Path)> {
    match start.tower_peg().zip(goal.tower_peg()).and_then(|(from, to)| Route::new(from, to)) {
        Some(route) if rule != Rule::Classic => {
            let length = hanoi_restricted::count(start.disks().get(), route, rule);
            let moves = hanoi_restricted::moves(start.disks(), route, rule);
            vec![(length.try_into().unwrap_or(u64::MAX), Box::new(moves))]
        }
        _ => {
            let paths = hanoi_any_position::shortest_paths(start, goal).into_iter();
            paths.map(|path| (path.length(), Box::new(path) as Path)).collect()
        }
    }
}
