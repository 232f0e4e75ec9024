//! The kinds of fault.

/// What happened. Of the kinds of wrong answer, the first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "docs/grade.md explains each")]
pub enum Diagnosis {
    DoesNotCompile,
    TooMuchOutput,
    TooMuchMemory,
    TooSlow,
    Crashes,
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
    NoAnswer,
    WaitsForInput,
    NoProgram,
    SeveralPrograms,
    NoToolchain,
    CannotRunHere,
    CallDoesNotFit,
}
