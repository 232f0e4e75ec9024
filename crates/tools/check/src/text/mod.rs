//! The parts of a line of text. Nothing here knows the rules of the puzzle.

pub mod names;
pub mod pattern;
pub mod tokens;
pub mod words;
