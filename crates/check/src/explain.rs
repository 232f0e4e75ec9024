//! Puts the result of a game into words, with the learner's own names for the pegs.
#![allow(deprecated, reason = "the released field `best_move` keeps working")]

use hanoi_core::{Board, IllegalMove, Move, Peg};
use unicode_width::UnicodeWidthStr;

use crate::course::Detour;
use crate::game::{Fault, Game, MAX_EXTRA_MOVES};
use crate::judge::{Conclusion, Refusal};
use crate::options::Options;
use crate::quote::{argument, excerpt};
use crate::read::found::{Doubt, Notes, Stop};
use crate::report::{Report, Verdict};

/// `better_pegs` is a value for `--pegs` that has been tried.
pub fn report(
    game: &Game,
    stop: Option<Stop>,
    notes: &Notes,
    better_pegs: Option<String>,
    options: &Options,
) -> Report {
    let pegs = notes.pegs.as_ref().map(|names| names.each_ref().map(|name| excerpt(name)));
    let names = pegs.clone().unwrap_or(Peg::ALL.map(|peg| peg.to_string()));
    let mut report = Report::new(Verdict::Optimal, game.judge.moves(), String::new());
    report.board = Some(game.judge.board().clone());
    report.right_by_pegs = stop.is_none() && game.is_right_by_pegs();
    let mut writer = Writer { report, names, notes, better_pegs, options };
    match (stop, &game.fault) {
        (Some(Stop::SecondSolution(line)), _) => writer.stopped(Stop::SecondSolution(line)),
        (_, Some(fault)) => match notes.second_solution {
            Some(line) => writer.stopped(Stop::SecondSolution(line)),
            None => writer.illegal(fault),
        },
        (Some(Stop::Endless), None) => writer.endless(game.judge.conclude()),
        (None, None) => writer.conclusion(game.judge.conclude()),
        // A program that is killed may end in the middle of a move.
        (Some(Stop::Unsure(line, Doubt::BadPeg)), None)
            if line.is_cut_off && !game.judge.is_solved() && game.judge.moves() > 0 =>
        {
            writer.conclusion(game.judge.conclude());
        }
        (Some(stop), None) => writer.stopped(stop),
    }
    writer.report.evidence = writer.report.details.len();
    writer.assumptions();
    let mut report = writer.report;
    let is_unreadable = report.verdict == Verdict::Unreadable;
    report.patterns = if is_unreadable { &options.patterns } else { &notes.patterns }.clone();
    report.disks_checked = notes.first_disk.is_some();
    (report.pegs, report.passed_over) = (pegs, notes.skipped);
    report
}

struct Writer<'a> {
    report: Report,
    names: [String; 3],
    notes: &'a Notes,
    better_pegs: Option<String>,
    options: &'a Options,
}

impl Writer<'_> {
    fn verdict(&mut self, verdict: Verdict, summary: String) {
        (self.report.verdict, self.report.summary) = (verdict, summary);
    }

    fn detail(&mut self, text: impl Into<String>) {
        self.report.details.push(text.into());
    }

    fn name(&self, peg: Peg) -> &str {
        &self.names[peg as usize]
    }

    fn describe(&self, Move { disk, from, to }: Move) -> String {
        format!("Move disk {disk} from {} to {}", self.name(from), self.name(to))
    }

    fn conclusion(&mut self, conclusion: Conclusion) {
        let made = counted(self.report.moves, "move");
        match conclusion {
            Conclusion::Optimal => self.verdict(Verdict::Optimal, format!("solved in {made}")),
            Conclusion::Longer(detour) => {
                let shorter = format!("there is a shorter way from move {}", detour.number);
                self.verdict(Verdict::Longer, format!("solved in {made}, but {shorter}"));
                self.detour(detour);
            }
            Conclusion::WrongPeg { peg, goal } => {
                let (is, should) = (self.name(peg), self.name(goal));
                let summary = format!("after {made} the tower is on {is}, not {should}");
                self.verdict(Verdict::WrongPeg, summary);
                let advice = format!("If the tower should end there, add --to {peg}.");
                self.report.advice = self.options.goal.is_none().then_some(advice);
            }
            Conclusion::Unfinished { detour, next } => {
                let made = counted(self.report.moves, "legal move");
                self.verdict(Verdict::Unfinished, format!("{made}, but the puzzle is not solved"));
                if let Some(detour) = detour {
                    self.detour(detour);
                } else if let Some(next) = next {
                    self.report.best_move = Some(next);
                    self.detail(format!("The next move should be: {}", self.describe(next)));
                }
                self.board("The board at the end:");
            }
        }
    }

    fn endless(&mut self, conclusion: Conclusion) {
        let when = format!("{MAX_EXTRA_MOVES} moves after the shortest solution would end");
        self.verdict(Verdict::Unfinished, format!("the list was stopped {when}"));
        if let Conclusion::Longer(detour) | Conclusion::Unfinished { detour: Some(detour), .. } =
            conclusion
        {
            self.detour(detour);
        }
    }

    fn detour(&mut self, Detour { number, line, made, best }: Detour) {
        (self.report.place, self.report.best_move) = (Some((number, line)), best);
        self.detail(format!(
            "Move {number}, on line {line}, leaves the shortest path: {}",
            self.describe(made)
        ));
        self.detail(match best {
            Some(best) => format!("It should have been: {}", self.describe(best)),
            None => "The puzzle was already solved.".to_owned(),
        });
    }

    fn illegal(&mut self, fault: &Fault) {
        (self.report.moves, self.report.board) = (fault.moves, Some(fault.board.clone()));
        let caption = if self.notes.reads_boards { "line" } else { "move" };
        self.detail(format!("The {caption}: {}", excerpt(&fault.text)));
        let broken = match fault.rule {
            Refusal::Illegal(broken) => broken,
            Refusal::Forbidden { rule, from, to } => {
                self.report.is_forbidden = true;
                let (from, to) = (self.name(from), self.name(to));
                let why = format!("the {rule} rule forbids a move from {from} to {to}");
                return self.illegal_move(fault.line, &why);
            }
        };
        self.report.broken_rule = Some(broken);
        let why = match broken {
            IllegalMove::SamePeg { peg } => {
                format!("it starts and ends on the same peg, {}", self.name(peg))
            }
            IllegalMove::EmptyPeg { peg } => format!("peg {} is empty", self.name(peg)),
            IllegalMove::NotOnTop { disk, peg, top } => format!(
                "it moves disk {disk}, but the top disk of peg {} is disk {top}",
                self.name(peg)
            ),
            rule @ IllegalMove::LargerOnSmaller { .. } => rule.to_string(),
        };
        self.illegal_move(fault.line, &why);
        self.report.advice = match broken {
            _ if self.report.right_by_pegs => Some("The pegs of every move are right. If that number is not the disk, counted from the smallest, add --ignore-disks.".to_owned()),
            _ if self.notes.is_right_backwards => {
                let reversed = self.notes.patterns.iter().map(|pattern| pattern.reversed().to_string());
                Some(format!("If each move names its goal first, add {}.", pattern_flags(reversed)))
            }
            IllegalMove::EmptyPeg { peg } if fault.moves == 0 && fault.board.tower_peg().is_some() && fault.board.disks().get() > 0 => {
                let goal = if self.options.to == Some(peg) { " --to any" } else { "" };
                Some(format!("If the tower starts on {}, add --from {peg}{goal}, or name the pegs in order with --pegs.", self.name(peg)))
            }
            _ => None,
        };
    }

    fn illegal_move(&mut self, line: u64, why: &str) {
        let number = self.report.moves + 1;
        let summary = format!("move {number}, on line {line} of the output: {why}");
        self.verdict(Verdict::Illegal, summary);
        self.report.place = Some((number, line));
        self.board("The board before it:");
    }

    fn stopped(&mut self, stop: Stop) {
        let patterns = || self.notes.patterns.iter().map(ToString::to_string);
        let pegs = self.better_pegs.as_ref().map(|names| {
            format!(
                "If these are the start, the spare and the goal, add --pegs {}.",
                argument(names)
            )
        });
        let other_names =
            "If the pegs have other names, give them in order, as in --pegs red,green,blue.";
        let disks = self.options.start.disks().get();
        let (summary, advice) = match stop {
            Stop::Jump { line, disks } => {
                return self
                    .illegal_move(line, &format!("{disks} disks change their pegs at once"));
            }
            Stop::SecondSolution(line) => {
                (format!("a second solution starts on line {line}; print only one"), None)
            }
            Stop::Unsure(line, _) if line.is_not_utf8() => {
                (format!("line {} is not UTF-8; save the text as UTF-8", line.number), None)
            }
            Stop::NotUtf8 => ("the text is not UTF-8; save it as UTF-8".to_owned(), None),
            Stop::LineTooLong(line) => {
                (format!("line {line} is longer than the limit of 64 MiB"), None)
            }
            Stop::Failed(error) => (format!("cannot read it: {error}"), None),
            Stop::NotText => ("this is not text".to_owned(), None),
            Stop::NoWording => {
                let example = "Give the wording, as in --pattern '{from} to {to}', or --pegs.";
                let summary = "no move was found: some lines name two pegs, but not as a move does";
                (summary.to_owned(), pegs.or(Some(example.to_owned())))
            }
            Stop::NoMoves if disks == 0 => (
                "0 disks need no moves, but this text looks like an error or a move".to_owned(),
                pegs,
            ),
            Stop::NoMoves | Stop::Enough | Stop::Endless => {
                let boards = format!("no boards show {} moving", counted(disks.into(), "disk"));
                let summary = format!("no move was found: no line names two pegs, and {boards}");
                (summary, pegs.or(Some(other_names.to_owned())))
            }
            Stop::Unsure(line, doubt) => {
                let (problem, advice) = match doubt {
                    Doubt::BadPeg => ("has a missing or unknown peg", pegs),
                    Doubt::BadDisk => (
                        "has no number for its disk",
                        Some("To judge by the pegs alone, add --ignore-disks.".to_owned()),
                    ),
                    Doubt::Stray(_) if pegs.is_some() => ("has an unknown peg", pegs),
                    Doubt::Stray(wording) => {
                        let flags = pattern_flags(patterns());
                        let also = pattern_flags([wording].into_iter());
                        (
                            "looks like a move, but has other words than the moves",
                            Some(format!(
                                "If it is not a move, add {flags}. If it is a move, also add {also}."
                            )),
                        )
                    }
                    Doubt::TitleOrMove => (
                        "could be a title or the first move",
                        Some(format!(
                            "If it is the first move, add {}. If it is a title, leave it out.",
                            pattern_flags(patterns())
                        )),
                    ),
                    Doubt::BadBoard => {
                        ("ends a board in which a disk is missing, unknown or there twice", None)
                    }
                    Doubt::BoardOutOfOrder => {
                        ("ends a board that has a larger disk on a smaller one", None)
                    }
                    Doubt::SameBoard => ("is a step, but no disk has moved", None),
                };
                (format!("line {} {problem}: \"{}\"", line.number, excerpt(&line.text)), advice)
            }
        };
        self.verdict(Verdict::Unreadable, summary);
        self.report.advice = advice;
    }

    /// The usual drawing, with columns that are wide enough for the names.
    fn board(&mut self, caption: &str) {
        let Some(board): Option<Board> = self.report.board.clone() else { return };
        let (drawing, tower) = (board.to_string(), 2 * board.disks().get() as usize + 1);
        let width = self.names.iter().map(|name| name.width()).fold(tower, usize::max);
        // The drawing is ASCII, and has two spaces between its towers.
        let cell = |row: &str, peg: usize| {
            row.chars().skip(peg * (tower + 2)).take(tower).collect::<String>().trim().to_owned()
        };
        let mut rows: Vec<_> =
            drawing.lines().map(|it| [0, 1, 2].map(|peg| cell(it, peg))).collect();
        *rows.last_mut().expect("the last row has the names") = self.names.clone();
        self.detail(caption);
        for row in rows {
            let centred =
                row.map(|cell| format!("{cell:^0$}", width + cell.chars().count() - cell.width()));
            self.detail(format!("  {}", centred.join("  ")).trim_end());
        }
    }

    fn assumptions(&mut self) {
        let notes = self.notes;
        let disks = match notes.first_disk {
            None => "no disk numbers were checked",
            Some(0) => "disks count from 0 in the list, and from 1 here",
            Some(_) => "disks count from 1",
        };
        if notes.reads_boards {
            self.detail("The moves were found by comparing each board with the one before it.");
        }
        for pattern in &notes.patterns {
            self.detail(format!("The moves were read as: {}", excerpt(&pattern.to_string())));
        }
        if notes.pegs.is_some() {
            self.detail(format!("The pegs are {}; {disks}.", self.names.join(", ")));
        }
        if notes.skipped > 0 {
            self.detail(format!("Skipped {} with no move:", counted(notes.skipped, "line")));
        }
        for line in &notes.examples {
            self.detail(format!("  line {}: {}", line.number, excerpt(&line.text)));
        }
    }
}

fn pattern_flags(patterns: impl Iterator<Item = String>) -> String {
    let flags: Vec<_> = patterns.map(|it| format!("--pattern {}", argument(&it))).collect();
    flags.join(" ")
}

fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
