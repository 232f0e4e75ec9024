//! Settles, once for each list, its peg names, its wording and which number is the disk.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use hanoi_core::Peg;

use super::names::{PegNames, same};
use super::pair::{Link, Pair, is_about_a_tower, is_amount, is_disk};
use super::records::for_each_record;
use super::tokens::{Kind, Token, tokens};
use super::wording::Wording;

/// A long list on one line has shown its style after this many records.
const MAX_RECORDS: usize = 1000;

/// How one list writes its moves.
pub struct Style {
    pub names: PegNames,
    /// The names as the list itself spells them.
    pub spelling: [String; 3],
    pub wording: Wording,
    /// Which number is the disk where no word says so, counted back from the first peg.
    disk_column: Option<usize>,
    /// Whether a table's header puts the goal before the source.
    pub goal_first: bool,
    /// Whether more lines could not change any of this.
    pub is_plain: bool,
}

/// A record with a pair in it.
type Example<'a> = (Vec<Token<'a>>, Pair);

pub fn examples<'a>(
    lines: impl IntoIterator<Item = &'a str>,
    names: &'a PegNames,
) -> Vec<Example<'a>> {
    let kind = if names.numeric { Kind::Number } else { Kind::Name };
    let mut examples = Vec::new();
    for line in lines {
        let mut records = 0;
        let _enough = for_each_record(line, names, |_, record| {
            examples.extend(Pair::find(record, kind).map(|pair| (record.to_vec(), pair)));
            records += 1;
            if records.max(examples.len()) < MAX_RECORDS { Ok(()) } else { Err(()) }
        });
    }
    examples
}

impl Style {
    /// Tries every wording in the lines under every set of names. Real moves stand out because
    /// their pegs vary, where a title or a board's captions always name the same ones.
    pub fn settle(lines: &[&str], sets: &[PegNames], disks: u32, start: Peg) -> Option<Style> {
        let mut candidates = Vec::new();
        for (order, names) in sets.iter().enumerate() {
            let mut groups: HashMap<Wording, Vec<Example>> = HashMap::new();
            let mut wordings = Vec::new();
            for (record, pair) in examples(lines.iter().copied(), names) {
                wordings.push(Wording::of(&record, pair));
                groups
                    .entry(wordings[wordings.len() - 1].clone())
                    .or_default()
                    .push((record, pair));
            }
            let bare = wordings.iter().filter(|wording| wording.is_bare_numbers()).count();
            for (wording, group) in groups {
                let moves: Vec<_> =
                    group.iter().filter_map(|(record, pair)| pair.pegs(record)).collect();
                if !is_credible(&wording, &group, &moves, bare) {
                    continue;
                }
                let variety =
                    moves.iter().filter(|(from, to)| from != to).collect::<HashSet<_>>().len();
                let (record, pair) = &group[0];
                let is_no_trace = !is_about_a_tower(record) && !pair.has_third_name(record);
                let place = wordings.iter().position(|other| *other == wording);
                let rank = (
                    (variety > 1 && is_no_trace, variety, moves.len() > 1, !names.numeric),
                    (pair.link, is_no_trace, moves.len(), moves[0].0 == start),
                    Reverse((wording.length(), order, place)),
                );
                let mut style = Style::new(names, wording, &group, disks);
                style.is_plain &= variety > 1 && is_no_trace;
                candidates.push((rank, style));
            }
        }
        let (_, mut style) = candidates.into_iter().max_by_key(|(rank, _)| *rank)?;
        style.goal_first = style.wording.pair.link == Link::Bare
            && lines.iter().any(|line| heads_goal_first(line, &style.names));
        Some(style)
    }

    fn new(names: &PegNames, wording: Wording, group: &[Example], disks: u32) -> Style {
        let mut spelling = names.usual.clone();
        for (record, pair) in group.iter().rev() {
            for token in [record[pair.first], record[pair.second]] {
                if let Some(peg) = token.peg {
                    spelling[peg as usize] = token.text.to_owned();
                }
            }
        }
        let (record, pair) = &group[0];
        let numbers_are_clear = wording.numbers() == 0 || labelled_disk(record, *pair, 0).is_some();
        Style {
            names: names.clone(),
            spelling,
            disk_column: (0..wording.numbers()).find(|&column| holds_disks(group, column, disks)),
            goal_first: false,
            is_plain: names.usual[0] == "A" && pair.link == Link::Arrow && numbers_are_clear,
            wording,
        }
    }

    /// The disk number of a move whose wording starts at `start`.
    pub fn disk(&self, record: &[Token], pair: Pair, start: usize) -> Option<u32> {
        let place = labelled_disk(record, pair, start).or_else(|| {
            let has_the_columns = before(record, pair).count() >= self.wording.numbers();
            before(record, pair).nth(self.disk_column.filter(|_| has_the_columns)?)
        });
        place.map(|place| value(record[place]))
    }
}

fn is_credible(wording: &Wording, group: &[Example], moves: &[(Peg, Peg)], bare: usize) -> bool {
    let (record, pair) = &group[0];
    // Any two numbers could be taken for pegs, so those must mostly look the part.
    let is_weak = record[pair.first].kind == Kind::Number && pair.link != Link::Arrow;
    let sound = moves.iter().filter(|(from, to)| from != to || !is_weak).count();
    let has_empty_peg = record.windows(2).any(|two| two[0].text == "[" && two[1].text == "]");
    let is_a_board = wording.is_bare_numbers() && (2 * group.len() < bare || has_empty_peg);
    let is_a_title = group.len() == 1 && is_about_a_tower(&record[pair.first.saturating_sub(4)..]);
    2 * sound > group.len() && !is_a_board && !is_a_title && !has_two_names_for_a_peg(group)
}

/// A and B are each the initial of a word for the spare, but a list with both means two pegs.
fn has_two_names_for_a_peg(group: &[Example]) -> bool {
    let mut names = [None; 3];
    group.iter().flat_map(|(record, pair)| [record[pair.first], record[pair.second]]).any(|token| {
        token
            .peg
            .is_some_and(|peg| !same(names[peg as usize].get_or_insert(token.text), token.text))
    })
}

/// Whether the line is a header like `disk,to,from`.
fn heads_goal_first(line: &str, names: &PegNames) -> bool {
    let words: Vec<Token> = tokens(line, names).filter(|t| t.kind != Kind::Mark).take(7).collect();
    words.len() < 7
        && words.windows(2).any(|two| two[0].is_any(&["to"]) && two[1].is_any(&["from"]))
}

/// Disks are small numbers that recur. A move's number, or the time, is new on almost every line.
fn holds_disks(group: &[Example], column: usize, disks: u32) -> bool {
    let cells: Vec<_> = group
        .iter()
        .filter_map(|(record, pair)| Some((record, before(record, *pair).nth(column)?)))
        .collect();
    let values: Vec<u32> = cells.iter().map(|&(record, place)| value(record[place])).collect();
    let different = values.iter().collect::<HashSet<_>>().len();
    let is_a_counter = values.len() > 1 && 4 * different >= 3 * values.len();
    let is_an_amount = different == 1 && is_amount(cells[0].0, cells[0].1);
    let small = values.iter().filter(|&&value| value <= disks).count();
    let is_a_time = cells.iter().all(|&(record, place)| is_part_of_a_time(record, place));
    !is_a_counter && !is_an_amount && !is_a_time && 2 * small > values.len()
}

/// Whether the number has several digits and a mark joins it to another: `10:02:03`, `2024-03-01`.
fn is_part_of_a_time(record: &[Token], place: usize) -> bool {
    let is_joined = |three: &[Token]| {
        three.iter().map(|token| token.kind).eq([Kind::Number, Kind::Mark, Kind::Number])
            && three.windows(2).all(|two| two[0].touches(&two[1]))
    };
    let around = &record[place.saturating_sub(2)..record.len().min(place + 3)];
    record[place].text.len() > 1 && around.windows(3).any(is_joined)
}

fn labelled_disk(record: &[Token], pair: Pair, start: usize) -> Option<usize> {
    pair.others(record, Kind::Number).find(|&place| place >= start && is_disk(record, place))
}

/// The places of the numbers before the pegs, nearest first.
fn before(record: &[Token], pair: Pair) -> impl Iterator<Item = usize> {
    pair.others(&record[..pair.first], Kind::Number).rev()
}

/// A number too large for a `u32` is as wrong a disk as the largest one is.
fn value(number: Token) -> u32 {
    number.text.parse().unwrap_or(u32::MAX)
}
