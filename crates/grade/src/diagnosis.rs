//! The kinds of fault.

use std::fmt;

/// What is wrong. The first that applies is given, and from `Unreadable` on a person must look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "docs/grade.md explains each")]
pub enum Diagnosis {
    DoesNotCompile,
    TooMuchOutput,
    TooMuchMemory,
    TimedOut,
    Crashes,
    /// Only an exercise states a format.
    WrongFormat,
    IgnoresInput,
    OneParity,
    WrongDiskNumbers,
    WrongPeg,
    Illegal,
    Unfinished,
    Longer,
    WrongCount,
    /// Only an exercise asks for a refusal.
    NoRefusal,
    Unreadable,
    NoProgram,
    SeveralPrograms,
    NoToolchain,
    CannotRunHere,
    CallDoesNotFit,
}

impl Diagnosis {
    /// Whether the program ran to its end, so that only its output is in question.
    pub(crate) fn is_about_the_output(self) -> bool {
        (Self::WrongFormat..=Self::Unreadable).contains(&self)
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::DoesNotCompile => "does-not-compile",
            Self::TooMuchOutput => "too-much-output",
            Self::TooMuchMemory => "too-much-memory",
            Self::TimedOut => "too-slow",
            Self::Crashes => "crashes",
            Self::WrongFormat => "wrong-format",
            Self::IgnoresInput => "ignores-input",
            Self::OneParity => "one-parity",
            Self::WrongDiskNumbers => "wrong-disk-numbers",
            Self::WrongPeg => "wrong-peg",
            Self::Illegal => "illegal",
            Self::Unfinished => "unfinished",
            Self::Longer => "longer",
            Self::WrongCount => "wrong-count",
            Self::NoRefusal => "no-refusal",
            Self::Unreadable => "unreadable",
            Self::NoProgram => "no-program",
            Self::SeveralPrograms => "several-programs",
            Self::NoToolchain => "no-toolchain",
            Self::CannotRunHere => "cannot-run-here",
            Self::CallDoesNotFit => "call-does-not-fit",
        })
    }
}
