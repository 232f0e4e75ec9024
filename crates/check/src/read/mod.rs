//! Text into steps, in two stages: infer a format from the first lines, then match it strictly.
//! docs/reading-rules.md gives the rules in prose.

mod boards;
mod cache;
mod candidate;
mod disk_column;
mod format;
pub mod found;
mod hints;
mod infer;
mod lines;
mod moves;
mod sample;
mod titles;
mod wordings;

use std::io::Read;

use crate::options::Options;
use crate::text::names::Names;
use crate::text::tokens::tokens;
use crate::text::words::{self, Link};
use boards::Boards;
use cache::Cache;
use candidate::Candidate;
use found::{Doubt, Line, Notes, Step, Stop};
use lines::Lines;
use moves::Moves;
use sample::Sample;

/// The sample has so many lines that name two pegs, or so many bytes.
const SAMPLE_LINES: usize = 100;
const SAMPLE_BYTES: usize = 256 << 10;
/// A list may start in the last lines of a sample, so these go into the next one too.
const CARRIED_OVER: usize = 10;
/// Inferring is slow. After so many bytes that name pegs but hold no move, it is not worth going on.
const MAX_IN_VAIN: usize = 100 << 10;

enum Reader<'a> {
    Moves(Cache<'a>),
    Boards(Boards),
}

/// Calls `visit` with each step of the list.
pub fn read(
    input: impl Read,
    options: &Options,
    notes: &mut Notes,
    mut visit: impl FnMut(Step) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let names = Names::new(options.pegs.as_ref());
    let (mut lines, mut first) = (Lines::new(input), Vec::new());
    let mut is_complete = fill(&mut first, 3, &mut lines, &names)?;
    let mut is_full =
        is_complete || is_clear_at_once(&Sample::new(&first, false, options, &names), &names);
    let mut in_vain = 0;
    let mut reader = loop {
        if !is_full {
            is_complete = fill(&mut first, SAMPLE_LINES, &mut lines, &names)?;
        }
        notes.likely_pegs = notes.likely_pegs.take().or_else(|| hints::unknown_pegs(&first));
        if let Some(reader) = choose(&first, is_complete, options, &names, notes)? {
            break reader;
        }
        let carried = if is_complete { 0 } else { (first.len() / 2).min(CARRIED_OVER) };
        let done = first.len() - carried;
        first[..done].iter().for_each(|line| notes.skip(line));
        in_vain += first.iter().filter(|line| line.is_of_interest).map(Line::size).sum::<usize>();
        if is_complete || in_vain > MAX_IN_VAIN {
            return without_moves(&first, in_vain > 0, options, &names, notes);
        }
        first.drain(..done);
        is_full = false;
    };
    let mut read_line = |line: &Line| {
        let visit = |step: Step| visit(with_disk_from_one(step, options, &mut notes.first_disk));
        let was_used = match &mut reader {
            Reader::Moves(moves) => moves.read(line, visit)?,
            Reader::Boards(boards) => boards.read(line, &tokens(&line.text, &names), visit)?,
        };
        if !was_used {
            notes.skip(line);
        }
        Ok(())
    };
    first.iter().try_for_each(&mut read_line)?;
    while let Some(line) = lines.next()? {
        read_line(line)?;
    }
    Ok(())
}

/// Adds lines until so many name two pegs. True if the input has ended.
fn fill(
    first: &mut Vec<Line>,
    wanted: usize,
    lines: &mut Lines,
    names: &Names,
) -> Result<bool, Stop> {
    let (mut likely, mut bytes) = (first.iter().filter(|line| line.is_of_interest).count(), 0);
    while likely < wanted && bytes < SAMPLE_BYTES {
        let Some(line) = lines.next()? else { return Ok(true) };
        // UTF-16 with no byte-order mark has a zero byte after each Latin letter.
        if line.text.len() > 4 && 3 * line.text.matches('\0').count() > line.text.len() {
            return Err(Stop::NotUtf8);
        }
        let is_of_interest = sample::is_of_interest(&tokens(&line.text, names));
        likely += usize::from(is_of_interest);
        bytes += line.size();
        first.push(Line { is_of_interest, ..line.clone() });
    }
    Ok(false)
}

/// Three plain moves that name their disks, and nothing else. Then a program that stalls after a
/// wrong move is not waited for.
fn is_clear_at_once(sample: &Sample, names: &Names) -> bool {
    let is_clear = |it: Candidate| {
        it.moves.len() == 3 && it.names_disks() && sample.replay(&it.routes()).1 >= 2
    };
    sample.rows.len() == 3 && infer::infer(sample, names).is_some_and(is_clear)
}

/// A list that has moves is judged by them. Its boards count only if it has none.
fn choose<'a>(
    first: &[Line],
    is_complete: bool,
    options: &Options,
    names: &'a Names,
    notes: &mut Notes,
) -> Result<Option<Reader<'a>>, Stop> {
    let sample = Sample::new(first, is_complete, options, names);
    let boards = Boards::find(first, options, names);
    let beats_boards =
        |it: &Candidate| it.solves(&sample) || (it.format.link() == Link::Arrow && it.is_plain());
    let Some(best) = infer::infer(&sample, names).filter(|it| boards.is_none() || beats_boards(it))
    else {
        let Some(boards) = boards else { return Ok(None) };
        (notes.reads_boards, notes.pegs) = (true, boards.pegs);
        return Ok(Some(Reader::Boards(Boards::new(&options.start))));
    };
    let backwards: Vec<_> = best.routes().into_iter().map(|(from, to)| (to, from)).collect();
    notes.is_right_backwards = sample.is_solved_by(&backwards);
    notes.second_solution = hints::second_solution(&best, first);
    notes.patterns = best.format.patterns.clone();
    notes.pegs = best.spelling(&names.sets[best.format.set]);
    if best.may_start_with_a_title && best.format.is_inferred {
        let line = first.iter().find(|line| line.number == best.format.first_line);
        return Err(Stop::Unsure(line.expect("it is in the sample").clone(), Doubt::TitleOrMove));
    }
    Ok(Some(Reader::Moves(Cache::new(Moves::new(best.format, names, options.ignore_disks)))))
}

/// No text is no moves. For 0 disks, a prompt or a total is no moves too, but a crash is not.
fn without_moves(
    lines: &[Line],
    names_pegs: bool,
    options: &Options,
    names: &Names,
    notes: &Notes,
) -> Result<(), Stop> {
    let is_suspect = |line: &Line| {
        let tokens = tokens(&line.text, names);
        words::names_a_disk(&tokens) || words::has(&tokens, words::CRASH)
    };
    let needs_none = options.needs_no_move() && notes.likely_pegs.is_none();
    if notes.skipped == 0 || (needs_none && !lines.iter().any(is_suspect)) {
        return Ok(());
    }
    let no_moves =
        if names_pegs && !options.needs_no_move() { Stop::NoWording } else { Stop::NoMoves };
    Err(if lines.iter().any(Line::is_not_utf8) { Stop::NotUtf8 } else { no_moves })
}

/// A list counts its disks from 0 if its first move says so.
fn with_disk_from_one<'a>(
    step: Step<'a>,
    options: &Options,
    first_disk: &mut Option<u32>,
) -> Step<'a> {
    let from_one = |disk: u32| disk.saturating_add(1 - *first_disk.get_or_insert(disk.min(1)));
    Step { disk: step.disk.filter(|_| !options.ignore_disks).map(from_one), ..step }
}
