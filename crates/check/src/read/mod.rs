//! Text into steps. docs/reading-rules.md gives the rules in prose.
//!
//! The first lines are held back until they show the list's `Style`. Then they, and every later
//! line, are cut into records and read by how well each fits that style's wording.

mod lines;
mod names;
mod pair;
mod records;
mod steps;
mod style;
mod tokens;
mod wording;

use std::io::Read;

use hanoi_core::Peg;

use crate::Options;
use crate::report::excerpt;
pub use names::PegNames;
use steps::Steps;
use style::Style;

/// The style is settled after this many lines that could be moves, or this many bytes.
const SAMPLE_LINES: usize = 100;
const SAMPLE_BYTES: usize = 256 << 10;

/// What `hanoi solve 0 --format csv` prints: a list of no moves, rather than unreadable text.
const CSV_HEADER: &str = "move,disk,from,to";

/// One move as the list gives it.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub line: u64,
    pub text: &'a str,
    pub disk: Option<u32>,
    pub from: Peg,
    pub to: Peg,
    /// It is worded unlike the other moves, and may be a remark.
    pub doubtful: bool,
}

/// Why reading ended early.
pub enum Stop {
    Enough,
    Unreadable(String),
}

/// What the reader assumed.
#[derive(Default)]
pub struct Notes {
    pub pegs: Option<[String; 3]>,
    /// What the smallest disk is called, once a disk number has been read.
    pub first_disk: Option<u32>,
    pub passed_over: u64,
    /// The first few lines that were passed over.
    pub examples: Vec<(u64, String)>,
}

impl Notes {
    fn pass_over(&mut self, line: u64, text: &str) {
        self.passed_over += 1;
        if self.examples.len() < 3 {
            self.examples.push((line, excerpt(text)));
        }
    }
}

type Visit<'a> = dyn FnMut(&Step) -> Result<(), Stop> + 'a;

/// Calls `visit` with each step of the list.
pub fn read(
    input: impl Read,
    options: &Options,
    notes: &mut Notes,
    visit: &mut Visit,
) -> Result<(), Stop> {
    let sets = options.pegs.clone().map_or_else(PegNames::known, |names| vec![names]);
    let mut reader = Reader { options, sets, held: Vec::new(), bytes: 0, likely: 0, steps: None };
    lines::for_each_line(input, |number, line| match &mut reader.steps {
        Some(steps) => steps.read_line(number, line, notes, visit),
        None if line == CSV_HEADER => Ok(()),
        None => reader.sample(number, line, notes, visit),
    })?;
    if reader.steps.is_none() {
        let style = reader.settle(None);
        reader.release(style, notes, visit)?;
    }
    match reader.steps.map(|steps| steps.finish(notes)) {
        None | Some(0) if notes.passed_over > 0 => Err(Stop::Unreadable(
            "no line holds a move from one peg to another; if the pegs have unusual names, give them with --pegs".to_owned(),
        )),
        _ => Ok(()),
    }
}

struct Reader<'a> {
    options: &'a Options,
    sets: Vec<PegNames>,
    /// The lines that are held back, their size, and how many could be moves.
    held: Vec<(u64, String)>,
    bytes: usize,
    likely: usize,
    /// Present once the style is settled.
    steps: Option<Steps>,
}

impl Reader<'_> {
    fn sample(
        &mut self,
        number: u64,
        line: &str,
        notes: &mut Notes,
        visit: &mut Visit,
    ) -> Result<(), Stop> {
        let is_likely = self.sets.iter().any(|names| !style::examples([line], names).is_empty());
        self.likely += usize::from(is_likely);
        self.bytes += line.len();
        let is_full = self.likely >= SAMPLE_LINES || self.bytes >= SAMPLE_BYTES;
        // A plain style shows at once, so a program that stalls after a bad move is not waited for.
        let style =
            (is_full || (is_likely && self.likely <= 4)).then(|| self.settle(Some(line))).flatten();
        if !is_full && !style.as_ref().is_some_and(|style| style.is_plain) {
            self.held.push((number, line.to_owned()));
            return Ok(());
        }
        self.release(style, notes, visit)?;
        self.read_line(number, line, notes, visit)
    }

    /// The newest line is not copied to the others, because it may be huge.
    fn settle(&self, newest: Option<&str>) -> Option<Style> {
        let lines: Vec<&str> =
            self.held.iter().map(|(_, line)| line.as_str()).chain(newest).collect();
        Style::settle(&lines, &self.sets, self.options.start.disks().get(), self.start())
    }

    /// Reads the lines that were held back. With no style they are passed over, and sampling
    /// starts again.
    fn release(
        &mut self,
        style: Option<Style>,
        notes: &mut Notes,
        visit: &mut Visit,
    ) -> Result<(), Stop> {
        notes.pegs = style.as_ref().map(|style| style.spelling.clone());
        self.steps = style.map(|style| Steps::new(style, self.start(), self.options.ignore_disks));
        (self.bytes, self.likely) = (0, 0);
        let held = std::mem::take(&mut self.held);
        held.iter().try_for_each(|(number, line)| self.read_line(*number, line, notes, visit))
    }

    fn read_line(
        &mut self,
        number: u64,
        line: &str,
        notes: &mut Notes,
        visit: &mut Visit,
    ) -> Result<(), Stop> {
        let Some(steps) = &mut self.steps else {
            notes.pass_over(number, line);
            return Ok(());
        };
        steps.read_line(number, line, notes, visit)
    }

    fn start(&self) -> Peg {
        let board = &self.options.start;
        board.peg_of(board.disks().get()).unwrap_or(Peg::A)
    }
}
