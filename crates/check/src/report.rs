//! Puts a judgement into words.

use std::fmt;

use hanoi_core::{Board, IllegalMove};

use crate::judge::{Conclusion, Detour};
use crate::read::{Notes, Step};

/// What a move list amounts to. `Display` gives the word that `hanoi check` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Solved in the fewest moves.
    Optimal,
    /// Solved, in more.
    Longer,
    /// The whole tower is on the other peg.
    WrongPeg,
    /// Every move is legal, but the puzzle is not solved.
    Unfinished,
    /// A move breaks a rule.
    Illegal,
    /// No move can be read, or the reading is ambiguous.
    Unreadable,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Optimal => "optimal",
            Verdict::Longer => "longer",
            Verdict::WrongPeg => "wrong-peg",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
            Verdict::Unreadable => "unreadable",
        })
    }
}

/// A verdict with its reasons. `Display` gives all of it, and all its text is safe for a terminal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// How many legal moves were made.
    pub moves: u64,
    /// The number and the line, both from 1, of the illegal move or the first one off the
    /// shortest path.
    pub place: Option<(u64, u64)>,
    /// The reason, on one line.
    pub summary: String,
    /// Lines that explain more: a quotation, a board, what was assumed.
    pub details: Vec<String>,
    /// A flag of `hanoi check` that could change the verdict.
    pub advice: Option<String>,
    /// What the list calls pegs A, B and C, if that was settled.
    pub pegs: Option<[String; 3]>,
    /// How many lines with text on them held no move.
    pub passed_over: u64,
}

impl Report {
    fn new(verdict: Verdict, moves: u64, summary: String) -> Report {
        Report {
            verdict,
            moves,
            summary,
            place: None,
            details: vec![],
            advice: None,
            pegs: None,
            passed_over: 0,
        }
    }

    /// The report on a file that could not even be opened.
    pub fn unopened(error: &std::io::Error) -> Report {
        Report::new(Verdict::Unreadable, 0, format!("cannot open it: {error}"))
    }

    pub(crate) fn unreadable(moves: u64, cause: &str, notes: &Notes) -> Report {
        let mut report = Report::new(Verdict::Unreadable, moves, cause.to_owned());
        report.add(notes);
        report
    }

    pub(crate) fn illegal(step: &Step, rule: IllegalMove, board: &Board, moves: u64) -> Report {
        let (number, line) = (moves + 1, step.line);
        let mut report =
            Report::new(Verdict::Illegal, moves, format!("move {number}, on line {line}: {rule}"));
        report.place = Some((number, line));
        report.details.push(format!("The move: {}", excerpt(step.text)));
        report.draw("The board before it:", board);
        report.advice = match rule {
            IllegalMove::NotOnTop { .. } => Some(
                "If that number is not a disk's, counted from the smallest, add --ignore-disks."
                    .to_owned(),
            ),
            IllegalMove::EmptyPeg { peg } if moves == 0 && board.disks().get() > 0 => {
                Some(format!(
                    "If the tower starts on {peg}, add --from {peg}, or name the pegs in order with --pegs."
                ))
            }
            _ => None,
        };
        report
    }

    pub(crate) fn of(conclusion: Conclusion, moves: u64) -> Report {
        let made = counted(moves, "move");
        match conclusion {
            Conclusion::Optimal => {
                Report::new(Verdict::Optimal, moves, format!("solved in {made}"))
            }
            Conclusion::Longer(detour) => {
                let summary = format!("solved in {made}, but move {} is a detour", detour.number);
                Report::new(Verdict::Longer, moves, summary).with(detour)
            }
            Conclusion::WrongPeg { peg, goal } => {
                let summary = format!("after {made} the tower is on {peg}, not {goal}");
                let advice = Some(format!("If that was the aim, add --to {peg}."));
                Report { advice, ..Report::new(Verdict::WrongPeg, moves, summary) }
            }
            Conclusion::Unfinished { board, detour, next } => {
                let summary =
                    format!("{}, but the puzzle is not solved", counted(moves, "legal move"));
                let mut report = Report::new(Verdict::Unfinished, moves, summary);
                match (detour, next) {
                    (Some(detour), _) => report = report.with(detour),
                    (None, next) => {
                        report.details.extend(next.map(|m| format!("The next move should be: {m}")))
                    }
                }
                report.draw("The board at the end:", &board);
                report
            }
        }
    }

    fn with(mut self, Detour { number, line, made, best }: Detour) -> Report {
        self.place = Some((number, line));
        self.details
            .push(format!("Move {number}, on line {line}, leaves the shortest path: {made}"));
        self.details.push(match best {
            Some(best) => format!("It should have been: {best}"),
            None => "The puzzle was solved before it.".to_owned(),
        });
        self
    }

    fn draw(&mut self, caption: &str, board: &Board) {
        self.details.push(caption.to_owned());
        self.details.extend(board.to_string().lines().map(|row| format!("  {row}")));
    }

    /// Adds what the reader assumed.
    pub(crate) fn add(&mut self, notes: &Notes) {
        self.pegs = notes.pegs.as_ref().map(|names| names.each_ref().map(|name| excerpt(name)));
        self.passed_over = notes.passed_over;
        if let Some(names) = &self.pegs {
            let disks = match notes.first_disk {
                None => "no disk numbers were checked".to_owned(),
                Some(0) => "disks count from 0 there, and from 1 here".to_owned(),
                Some(_) => "disks count from 1".to_owned(),
            };
            let renamed = if *names == ["A", "B", "C"] { "" } else { " (here A, B, C)" };
            self.details.push(format!("The pegs are {}{renamed}; {disks}.", names.join(", ")));
        }
        if notes.passed_over > 0 {
            self.details
                .push(format!("Passed over {} with no move:", counted(notes.passed_over, "line")));
            self.details
                .extend(notes.examples.iter().map(|(line, text)| format!("  line {line}: {text}")));
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.verdict, self.summary)?;
        self.details.iter().chain(&self.advice).try_for_each(|line| write!(f, "\n  {line}"))
    }
}

fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// The text with every character that could steer a terminal written as an escape.
pub fn printable(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}

/// The start of a line, fit to be quoted.
pub(crate) fn excerpt(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(100) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}
