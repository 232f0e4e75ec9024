//! Plays moves on a board, beside the shortest paths. It knows nothing of text.

use hanoi_core::{Board, IllegalMove, Move, Peg};
use hanoi_restricted::Rule;

use crate::course::{Course, Detour, shortest_paths};

pub struct Judge {
    board: Board,
    rule: Rule,
    /// The pegs that hold a whole tower before any move. Ending there solves nothing.
    start: Vec<Peg>,
    /// One for each shortest path to each goal.
    courses: Vec<Course>,
    moves: u64,
    /// The length of the shortest solution.
    shortest: u64,
}

/// Why a move cannot be made.
#[derive(Clone, Copy)]
pub enum Refusal {
    Illegal(IllegalMove),
    Forbidden { rule: Rule, from: Peg, to: Peg },
}

/// How a game of legal moves ended.
pub enum Conclusion {
    Optimal,
    Longer(Detour),
    WrongPeg { peg: Peg, goal: Peg },
    Unfinished { detour: Option<Detour>, next: Option<Move> },
}

impl Judge {
    /// The game may end on any of the goals. There is at least one.
    pub fn new(board: &Board, goals: &[Board], rule: Rule) -> Judge {
        let start = Peg::ALL.into_iter().filter(|&peg| board.is_gathered_on(peg)).collect();
        let mut courses = Vec::new();
        for goal in goals {
            let course = |(length, path)| Course { goal: goal.clone(), path, length, detour: None };
            courses.extend(shortest_paths(board, goal, rule).into_iter().map(course));
        }
        let shortest = courses.iter().map(|course| course.length).min().unwrap_or(0);
        Judge { courses, board: board.clone(), rule, start, moves: 0, shortest }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many legal moves have been made.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// How many more moves have been made than the shortest solution has.
    pub fn extra_moves(&self) -> u64 {
        self.moves.saturating_sub(self.shortest)
    }

    pub fn play(
        &mut self,
        line: u64,
        disk: Option<u32>,
        from: Peg,
        to: Peg,
    ) -> Result<(), Refusal> {
        if from != to && !self.rule.allows(from, to) {
            return Err(Refusal::Forbidden { rule: self.rule, from, to });
        }
        // A move that names no disk means the top one. If there is none, the board says so.
        let made = Move { disk: disk.or(self.board.top(from)).unwrap_or(0), from, to };
        self.board.apply(made).map_err(Refusal::Illegal)?;
        self.moves += 1;
        for course in self.courses.iter_mut().filter(|course| course.detour.is_none()) {
            let best = course.path.next();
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

    pub fn conclude(&self) -> Conclusion {
        // The path that the list kept to for longest is the one that it meant.
        let rank = |it: &&Course| (self.board == it.goal, it.detour.map_or(u64::MAX, |d| d.number));
        let course = self.courses.iter().max_by_key(rank).expect("there is a goal");
        let Course { goal, mut path, detour, .. } = course.clone();
        match (self.board.tower_peg(), goal.tower_peg()) {
            _ if self.board == goal => detour.map_or(Conclusion::Optimal, Conclusion::Longer),
            (Some(peg), Some(goal)) if !self.start.contains(&peg) => {
                Conclusion::WrongPeg { peg, goal }
            }
            _ => Conclusion::Unfinished { detour, next: path.next() },
        }
    }
}
