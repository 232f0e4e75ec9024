use std::{error::Error, fmt};

use hanoi_core::IllegalMove;

/// Why there is no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawError {
    /// This kind of picture can show only this many disks.
    TooManyDisks(u32),
    /// This kind of picture can show only this many moves.
    TooManyMoves(usize),
    /// One of the moves breaks a rule.
    Illegal(IllegalMove),
}

impl From<IllegalMove> for DrawError {
    fn from(rule: IllegalMove) -> DrawError {
        DrawError::Illegal(rule)
    }
}

impl fmt::Display for DrawError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooManyDisks(limit) => write!(f, "this picture can show at most {limit} disks"),
            Self::TooManyMoves(limit) => write!(f, "this picture can show at most {limit} moves"),
            Self::Illegal(rule) => write!(f, "a move is illegal: {rule}"),
        }
    }
}

impl Error for DrawError {}
