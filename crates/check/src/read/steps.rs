//! Decides, for each record, whether it is a move.

use std::collections::HashMap;

use hanoi_core::Peg;

use super::pair::{Pair, lacks_its_disk};
use super::records::for_each_record;
use super::style::Style;
use super::tokens::{Kind, Token};
use super::wording::Fit;
use super::{Notes, Step, Stop, Visit};
use crate::report::excerpt;

/// Room for every line of a list that does not number its moves: 64 disks, 6 pairs of pegs.
const MAX_KNOWN: usize = 64 * 6;
/// The most of a line that is kept after it has been read.
const MAX_KEPT: usize = 200;

/// Reads lines in a settled style.
pub struct Steps {
    style: Style,
    start: Peg,
    ignore_disks: bool,
    /// How many steps have been handed on.
    count: u64,
    /// A line like "Moved the tower from A to C". It is a summary unless another move follows.
    summary: Option<(Step<'static>, String)>,
    /// Lines that were one sure move. Most lists repeat a few lines, so few need taking apart.
    known: HashMap<String, Step<'static>>,
}

#[derive(PartialEq)]
enum Trust {
    Sure,
    Doubtful,
    /// If it leaves the first peg, then before the first move or after the last it is a title or
    /// a summary.
    OnlyBetweenMoves,
}

impl Steps {
    pub fn new(style: Style, start: Peg, ignore_disks: bool) -> Steps {
        Steps { style, start, ignore_disks, count: 0, summary: None, known: HashMap::new() }
    }

    pub fn read_line(
        &mut self,
        line: u64,
        whole: &str,
        notes: &mut Notes,
        visit: &mut Visit,
    ) -> Result<(), Stop> {
        let Steps { style, start, ignore_disks, count, summary, known } = self;
        if summary.is_none()
            && let Some(&step) = known.get(whole)
        {
            return hand_on(Step { line, text: whole, ..step }, count, notes, visit);
        }
        let mut has_move = false;
        for_each_record(whole, &style.names, |text, record| {
            let found = classify(style, record, *count == 0).map_err(|cause| {
                Stop::Unreadable(format!("line {line} {cause}: \"{}\"", excerpt(text)))
            })?;
            let Some((pair, begins, trust)) = found else { return Ok(()) };
            let Some((from, to)) = pair.pegs(record) else { return Ok(()) };
            let (from, to) = if style.goal_first { (to, from) } else { (from, to) };
            let may_be_a_remark = trust == Trust::OnlyBetweenMoves && from == *start;
            if may_be_a_remark && *count == 0 {
                return Ok(());
            }
            if !*ignore_disks && lacks_its_disk(&record[begins..]) {
                return Err(Stop::Unreadable(format!(
                    "line {line} has no number from 0 up for its disk: \"{}\"; \
                     --ignore-disks judges by the pegs alone",
                    excerpt(text)
                )));
            }
            has_move = true;
            if let Some((step, text)) = summary.take() {
                hand_on(Step { text: &text, ..step }, count, notes, visit)?;
            }
            let disk = style.disk(record, pair, begins).filter(|_| !*ignore_disks);
            let step = Step { line, text: "", disk, from, to, doubtful: trust != Trust::Sure };
            if may_be_a_remark {
                *summary = Some((step, text.chars().take(MAX_KEPT).collect()));
                return Ok(());
            }
            if !step.doubtful && text == whole && text.len() <= MAX_KEPT && known.len() < MAX_KNOWN
            {
                known.insert(text.to_owned(), step);
            }
            hand_on(Step { text, ..step }, count, notes, visit)
        })?;
        if !has_move {
            notes.pass_over(line, whole);
        }
        Ok(())
    }

    /// How many steps there were.
    pub fn finish(self, notes: &mut Notes) -> u64 {
        if let Some((step, text)) = self.summary {
            notes.pass_over(step.line, &text);
        }
        self.count
    }
}

/// Gives a step to `visit` with its disk counted from 1. The list counts from 0 if its first move
/// says so.
fn hand_on(
    mut step: Step,
    count: &mut u64,
    notes: &mut Notes,
    visit: &mut Visit,
) -> Result<(), Stop> {
    if let Some(disk) = &mut step.disk {
        let first = notes.first_disk.get_or_insert(if *disk == 0 && *count == 0 { 0 } else { 1 });
        *disk = disk.saturating_add(1 - *first);
    }
    *count += 1;
    visit(&step)
}

/// The pegs of the record, where its wording begins, and how far to trust it as a move.
fn classify(
    style: &Style,
    record: &[Token],
    is_first: bool,
) -> Result<Option<(Pair, usize, Trust)>, String> {
    let wording = &style.wording;
    Ok(match wording.fit(record) {
        Fit::Exact(pair) if wording.recurs(record, pair) => {
            return Err("holds several moves, with no regular separator".to_owned());
        }
        Fit::Exact(pair) => Some((pair, 0, Trust::Sure)),
        Fit::NoPeg(word) if !style.names.is_cut_short(word) => {
            let pegs = excerpt(&style.spelling.join(", "));
            return Err(format!(
                "has \"{}\" where one of the pegs {pegs} should be (other names go in --pegs)",
                excerpt(word)
            ));
        }
        Fit::NoPeg(_) | Fit::None => None,
        // "Solving from A to C" is only one word away from "Move from A to C".
        Fit::Near(pair) if record.iter().any(|token| token.is_any(&["solving", "solved"])) => {
            Some((pair, 0, Trust::OnlyBetweenMoves))
        }
        Fit::Near(pair) => Some((pair, 0, Trust::Doubtful)),
        Fit::Loose(pair) => Some((pair, 0, Trust::OnlyBetweenMoves)),
        Fit::Ending { pair, start } => {
            let has_words = record[..start].iter().any(|token| token.kind == Kind::Word);
            let last = record[..start].last();
            // "How many disks? A to C" is a prompt and a move. "Moving 3 disks from A to C" is one sentence.
            let is_one_sentence = last.is_some_and(|token| token.kind == Kind::Word)
                && wording.pair.first < 2
                && record[pair.first - 1].is_any(&["from"]);
            if wording.is_bare_numbers() {
                let after_a_prompt =
                    is_first && has_words && last.is_some_and(|token| token.kind != Kind::Number);
                let is_whole = pair.second + 1 - start == wording.length();
                (after_a_prompt && is_whole).then_some((pair, start, Trust::Doubtful))
            } else if is_one_sentence || (has_words && !is_first) {
                Some((pair, start, Trust::OnlyBetweenMoves))
            } else {
                Some((pair, start, Trust::Doubtful))
            }
        }
    })
}
