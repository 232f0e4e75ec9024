//! Most lists repeat a few lines, apart from their long numbers. So few lines need to be matched.

use foldhash::HashMap;

use super::found::{Line, Step, Stop, Visit};
use super::moves::{MAX_MOVE, Moves};
use crate::referee::ListedMove;

/// Room for every move of 64 disks, and for the first lines of a list that numbers its moves.
const MAX_KNOWN: usize = 2000;

/// Reads just as [`Moves`] does.
pub struct Cache<'a> {
    moves: Moves<'a>,
    /// The one move of each line, if it has one.
    known: HashMap<Vec<u8>, Option<ListedMove>>,
    key: Vec<u8>,
    /// If a peg's name or a pattern has a long number, such numbers matter.
    is_off: bool,
}

impl<'a> Cache<'a> {
    pub fn new(moves: Moves<'a>) -> Cache<'a> {
        let has_one = |it: &str| it.split(|c: char| !c.is_ascii_digit()).any(|run| run.len() > 2);
        let is_off = moves.names.given.iter().any(|name| has_one(name))
            || moves.format.patterns.iter().any(|pattern| has_one(&pattern.to_string()));
        Cache { moves, known: HashMap::default(), key: Vec::new(), is_off }
    }

    pub fn read(&mut self, line: &Line, visit: Visit) -> Result<bool, Stop> {
        let is_ordinary =
            !self.moves.is_a_piece(line) && line.number > self.moves.format.first_line;
        if self.is_off || !is_ordinary || line.text.len() > MAX_MOVE {
            return self.moves.read(line, visit);
        }
        without_long_numbers(&line.text, &mut self.key);
        if let Some(&known) = self.known.get(&self.key) {
            let Some(listed) = known else { return Ok(false) };
            return visit(Step { line: line.number, text: &line.text, listed }).map(|()| true);
        }
        let (mut count, mut last) = (0, None);
        let has_moves = self.moves.read(line, &mut |step| {
            (count, last) = (count + 1, Some(step.listed));
            visit(step)
        })?;
        let is_simple = count <= 1 && last.is_none_or(|it| it.disk < Some(100));
        if is_simple && self.known.len() < MAX_KNOWN {
            self.known.insert(self.key.clone(), last);
        }
        Ok(has_moves)
    }
}

/// Copies a line with 999 for every number from 100 up. Zeros in front stay, as in `disk 001`.
fn without_long_numbers(text: &str, key: &mut Vec<u8>) {
    key.clear();
    let (bytes, mut copied, mut at) = (text.as_bytes(), 0, 2);
    let is_digit = |byte: &&u8| byte.is_ascii_digit();
    // Such a number cannot lie between two bytes that are three apart.
    while at < bytes.len() {
        if bytes[at].is_ascii_digit() {
            let start = at - bytes[..at].iter().rev().take_while(is_digit).count();
            at += bytes[at..].iter().take_while(is_digit).count();
            let start = start + bytes[start..at].iter().take_while(|&&digit| digit == b'0').count();
            if at - start >= 3 {
                key.extend_from_slice(&bytes[copied..start]);
                key.extend_from_slice(b"999");
                copied = at;
            }
        }
        at += 3;
    }
    key.extend_from_slice(&bytes[copied..]);
}

#[cfg(test)]
#[path = "../../tests/unit/cache.rs"]
mod tests;
