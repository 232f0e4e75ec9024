//! Cuts a solution into pieces of text that are made once and kept for good.

use std::sync::OnceLock;

use hanoi_bit_trick::{move_at, moves};
use hanoi_const_count::count;
use hanoi_core::{Disks, Move, Route};

/// The height of the small tower. It is odd, so that the tower's first move shows its route, and
/// its text of 197 kB is small enough to stay in a processor's cache.
const SMALL: u32 = 13;

/// A larger disk moves once in this many moves, and the small tower takes all the rest.
const PERIOD: u64 = 1 << SMALL;

/// The text of moves `done + 1` to `end`.
#[derive(Clone, Debug)]
pub struct Pieces {
    disks: Disks,
    route: Route,
    done: u64,
    end: u64,
}

impl Pieces {
    pub fn new(disks: Disks, route: Route, skip: u64, take: u64) -> Pieces {
        Pieces { disks, route, done: skip, end: skip.saturating_add(take).min(count(disks)) }
    }

    fn move_at(&self, k: u64) -> Move {
        self.route.rename(move_at(self.disks, k).expect("`end` is within the solution"))
    }
}

impl Iterator for Pieces {
    type Item = &'static [u8];

    // ANCHOR: pieces
    fn next(&mut self) -> Option<&'static [u8]> {
        if self.done >= self.end {
            return None;
        }
        let into_period = self.done % PERIOD;
        if into_period == PERIOD - 1 {
            self.done += 1;
            let step = self.move_at(self.done);
            return Some(texts(step).large_disks.cut(step.disk as u64 - 1, 1));
        }
        let first = self.move_at(self.done - into_period + 1);
        let lines = (PERIOD - 1 - into_period).min(self.end - self.done);
        self.done += lines;
        Some(texts(first).small_tower.cut(into_period, lines))
    }
    // ANCHOR_END: pieces
}

/// All the text that is ever needed for one route.
struct Texts {
    /// The whole transfer of the small tower.
    small_tower: Lines,
    /// The single move of each disk.
    large_disks: Lines,
}

/// The texts for the route of this move.
fn texts(Move { from, to, .. }: Move) -> &'static Texts {
    static TEXTS: [[OnceLock<Texts>; 3]; 3] = [const { [const { OnceLock::new() }; 3] }; 3];
    TEXTS[from as usize][to as usize].get_or_init(|| {
        let route = Route::new(from, to).expect("a move has two pegs");
        let small = Disks::new(SMALL).expect("the small tower is small");
        Texts {
            small_tower: Lines::new(moves(small).map(|step| route.rename(step))),
            large_disks: Lines::new((1..=Disks::MAX.get()).map(|disk| Move { disk, from, to })),
        }
    })
}

/// Text that knows where each of its lines starts, since from disk 10 on they are longer.
struct Lines {
    text: String,
    starts: Vec<usize>,
}

impl Lines {
    fn new(moves: impl Iterator<Item = Move>) -> Lines {
        let mut lines = Lines { text: String::new(), starts: vec![0] };
        for step in moves {
            lines.text += &format!("{step}\n");
            lines.starts.push(lines.text.len());
        }
        lines
    }

    fn cut(&self, skip: u64, take: u64) -> &[u8] {
        &self.text.as_bytes()[self.starts[skip as usize]..self.starts[(skip + take) as usize]]
    }
}
