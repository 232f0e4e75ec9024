//! The moves of a list as it gives them, legal or not. This serves the grader, and may change with it.

use std::io::Read;

use hanoi_core::Peg;

use crate::options::Options;
use crate::read::found::{Notes, Stop};
use crate::read::read;

/// One move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListedMove {
    /// The number as it is written.
    pub disk: Option<u32>,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it goes to.
    pub to: Peg,
}

/// `None` if some of the list is unreadable. The wording and the peg names that it finds are put
/// into `options`, so that a shorter list can be read in the same way.
pub fn list_moves(input: impl Read, options: &mut Options) -> Option<Vec<ListedMove>> {
    let (mut moves, mut notes) = (Vec::new(), Notes::default());
    let stop = read(input, options, &mut notes, |step| {
        moves.push(ListedMove { disk: step.disk, from: step.from, to: step.to });
        Ok(())
    });
    if notes.first_disk == Some(0) {
        moves.iter_mut().flat_map(|step| &mut step.disk).for_each(|disk| *disk -= 1);
    }
    if !notes.patterns.is_empty() {
        options.patterns = notes.patterns;
        options.pegs = notes.pegs.and_then(|names| names.join(",").parse().ok());
    }
    matches!(stop, Ok(()) | Err(Stop::NoMoves | Stop::NoWording)).then_some(moves)
}
