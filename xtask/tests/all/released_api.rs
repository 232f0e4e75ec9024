//! A program that uses every public item of the released crates: commit 1aec1e3, and then 2f26a0c.
//! Each type is written out, so a change that would break a user's program stops this file from
//! compiling.
//!
//! Add to it at each release, and change nothing that is here.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::fs::File;
use std::hash::Hash;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use hanoi_any_position::Path;
use hanoi_check::{Options, Pattern, PegNames, Report, Verdict};
use hanoi_const_count::BigUint;
use hanoi_core::{BadDiskCount, BadPeg, Board, Disks, IllegalMove, Move, Peg, Route};
use hanoi_draw::DrawError;
use hanoi_explicit_stack::Moves;
use hanoi_fast_text::Text;
use hanoi_recording::TooLarge;
use hanoi_restricted::Rule;
use hanoi_solvers::Solver;

const THREE: Disks = match Disks::new(3) {
    Ok(disks) => disks,
    Err(BadDiskCount) => panic!(),
};
const FIRST: Move = Move { disk: 1u32, from: Peg::A, to: Peg::C };

/// Compiles only if the type has these traits, and those that every released type has.
macro_rules! implements {
    ($type:ty: $($traits:tt)*) => {{
        fn check<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($traits)*>() {}
        check::<$type>();
    }};
}

#[test]
fn pegs_disks_and_moves() {
    implements!(Peg: Copy + Eq + Hash + Display + FromStr<Err = BadPeg>);
    implements!(Disks: Copy + Ord + Hash + Display + FromStr<Err = BadDiskCount>);
    implements!(Move: Copy + Eq + Hash + Display);
    implements!(BadPeg: Copy + Eq + Error);
    implements!(BadDiskCount: Copy + Eq + Error);
    const MOST: u32 = Disks::MAX.get();
    let _: fn(u32) -> Result<Disks, BadDiskCount> = Disks::new;
    let all: [Peg; 3] = Peg::ALL;
    let (Peg::A | Peg::B | Peg::C) = all[0];
    assert_eq!((MOST, all.map(|peg| peg as usize)), (64, [0, 1, 2]));
    assert_eq!("D".parse::<Peg>(), Err(BadPeg));
    assert_eq!(FIRST.to_string(), "Move disk 1 from A to C");
}

#[test]
fn routes() {
    implements!(Route: Copy + Eq + Hash);
    let new: fn(Peg, Peg) -> Option<Route> = Route::new;
    let pegs: [fn(Route) -> Peg; 3] = [Route::from, Route::spare, Route::to];
    let _: fn(Route, Peg) -> Peg = Route::peg;
    let _: fn(Route, Move) -> Move = Route::rename;
    assert_eq!(new(Peg::A, Peg::C), Some(Route::A_TO_C));
    assert_eq!(pegs.map(|peg| peg(Route::A_TO_C)), Peg::ALL);
}

#[test]
fn boards() {
    implements!(Board: Eq + Display);
    implements!(IllegalMove: Copy + Eq + Error);
    let new: fn(Disks, Peg) -> Board = Board::new;
    let _: fn(&Board) -> Disks = Board::disks;
    let _: fn(&Board, Peg) -> &[u32] = Board::tower;
    let _: fn(&Board, Peg) -> Option<u32> = Board::top;
    let _: fn(&Board, u32) -> Option<Peg> = Board::peg_of;
    let _: fn(&Board, Peg) -> bool = Board::is_gathered_on;
    let apply: fn(&mut Board, Move) -> Result<(), IllegalMove> = Board::apply;

    let mut asked = Vec::new();
    let mut board = Board::from_fn(THREE, |disk: u32| {
        asked.push(disk);
        Peg::B
    });
    assert_eq!((asked.len(), &board), (3, &new(THREE, Peg::B)));
    let fields: (Option<Peg>, Vec<u32>) = match apply(&mut board, FIRST).unwrap_err() {
        IllegalMove::SamePeg { peg } | IllegalMove::EmptyPeg { peg } => (Some(peg), vec![]),
        IllegalMove::NotOnTop { disk, peg, top } => (Some(peg), vec![disk, top]),
        IllegalMove::LargerOnSmaller { disk, smaller } => (None, vec![disk, smaller]),
    };
    assert_eq!(fields, (Some(Peg::A), vec![]));
}

#[test]
fn techniques() {
    implements!(TooLarge: Copy + Eq + Error);
    implements!(Moves: Iterator<Item = Move>);
    let record: fn(Disks) -> Result<Vec<Move>, TooLarge> = hanoi_recording::solve;
    let iterate: fn(Disks) -> Moves = hanoi_explicit_stack::moves;
    let _: fn(Disks, u64) -> Option<Move> = hanoi_bit_trick::move_at;
    let _: fn(Disks, u64) -> Option<Board> = hanoi_bit_trick::board_after;
    let _: u32 = hanoi_recording::MAX_DISKS;
    assert_eq!(record(Disks::MAX), Err(TooLarge(Disks::MAX)));
    assert!(iterate(THREE).eq(hanoi_bit_trick::moves(THREE)));

    let mut calls = 0;
    let mut stop = |step: Move| {
        calls += 1;
        Err(step)
    };
    assert_eq!(hanoi_recursive::solve::<Move>(THREE, &mut stop), Err(FIRST));
    assert_eq!(hanoi_three_pairs::solve::<Move>(THREE, &mut stop), Err(FIRST));

    const SEVEN: u64 = hanoi_const_count::count(THREE);
    let big_count: fn(u32) -> BigUint = hanoi_const_count::big_count;
    assert_eq!((big_count(3), calls), (SEVEN.into(), 2));
}

#[test]
fn the_registry() {
    implements!(Solver: Copy);
    const MINE: Solver =
        Solver::new("mine", 3u32, |_: Disks, visit| -> io::Result<()> { visit(FIRST) });
    let named: fn(&str) -> Option<Solver> = Solver::named;
    let _: fn(Solver, Disks) -> io::Result<Vec<Move>> = Solver::moves;
    let _: (&'static str, u32) = (MINE.name, MINE.max_disks);
    let _: &'static [Solver] = hanoi_solvers::SOLVERS;
    let mut moves: Vec<Move> = Vec::new();
    let solved: io::Result<()> = MINE.solve(THREE, |step| {
        moves.push(step);
        Ok(())
    });
    assert_eq!((solved.is_ok(), moves), (true, vec![FIRST]));
    for name in ["recursive", "recording", "three-pairs", "bit-trick", "explicit-stack"] {
        assert!(named(name).is_some(), "{name}");
    }
    assert_eq!(hanoi_solvers::COUNTER, "const-count");
}

#[test]
fn fast_text() {
    implements!(Text: Sized);
    let new: fn(Disks, Route, u64, u64) -> Text = Text::new;
    let _: fn(Text, &File) -> io::Result<()> = Text::send_to;
    let write_to: fn(Text, &mut Vec<u8>) -> io::Result<()> = Text::write_to;
    let mut bytes = Vec::new();
    write_to(new(THREE, Route::A_TO_C, 0, 1), &mut bytes).unwrap();
    assert_eq!(bytes, b"Move disk 1 from A to C\n");
}

#[test]
fn the_checker() {
    implements!(Options: Sized);
    implements!(PegNames: FromStr<Err = String>);
    implements!(Report: Display);
    implements!(Verdict: Copy + Ord + Display);
    let _: fn(&str) -> String = hanoi_check::printable;
    let _: fn(&io::Error) -> Report = Report::unopened;
    let new: fn(Board, Option<Peg>) -> Options = Options::new;
    let check: fn(&'static [u8], &Options) -> Report = hanoi_check::check;

    let options = new(Board::new(THREE, Peg::A), None);
    let report = check(b"Move disk 1 from A to C\n", &options);
    let Options { start, to, pegs, ignore_disks, .. } = options;
    let _: (Board, Option<Peg>, Option<PegNames>, bool) = (start, to, pegs, ignore_disks);
    let Report { verdict, moves, place, summary, details, advice, pegs, passed_over, .. } = report;
    let _: (u64, Option<(u64, u64)>, u64) = (moves, place, passed_over);
    let _: (String, Vec<String>, Option<String>) = (summary, details, advice);
    let _: Option<[String; 3]> = pegs;

    use Verdict::{Illegal, Longer, Optimal, Unfinished, Unreadable, WrongPeg};
    let (Optimal | Longer | WrongPeg | Unfinished | Illegal | Unreadable) = verdict;
    let in_order = [Optimal, Longer, WrongPeg, Unfinished, Illegal, Unreadable];
    assert_eq!((verdict, in_order.map(|it| it as u8)), (Unfinished, [0, 1, 2, 3, 4, 5]));
}

#[test]
fn positions_and_paths() {
    implements!(Path: Iterator<Item = Move>);
    let _: fn(&Board) -> Vec<Peg> = Board::pegs;
    let _: fn(&Board) -> Option<Peg> = Board::tower_peg;
    let distance: fn(&Board, &Board) -> Option<u64> = hanoi_any_position::distance;
    let paths: fn(&Board, &Board) -> Vec<Path> = hanoi_any_position::shortest_paths;
    let length: fn(&Path) -> u64 = Path::length;
    let (start, goal) = (Board::new(THREE, Peg::A), Board::new(THREE, Peg::C));
    assert_eq!((distance(&start, &goal), length(&paths(&start, &goal)[0])), (Some(7), 7));
}

#[test]
fn restricted_puzzles() {
    implements!(Rule: Copy + Eq + Display);
    implements!(hanoi_restricted::Moves: Iterator<Item = Move>);
    let _: &'static [Rule] = Rule::ALL;
    let name: fn(Rule) -> &'static str = Rule::name;
    let _: fn(Rule, Peg, Peg) -> bool = Rule::allows;
    let _: fn(u32, Route, Rule) -> BigUint = hanoi_restricted::count;
    let _: fn(Disks, Route, Rule) -> hanoi_restricted::Moves = hanoi_restricted::moves;
    let rules = [Rule::Classic, Rule::Adjacent, Rule::Cyclic];
    assert_eq!(rules.map(name), ["classic", "adjacent", "cyclic"]);
    let mut moves = 0;
    hanoi_restricted::adjacent(THREE, |_: Move| moves += 1);
    hanoi_restricted::cyclic(THREE, |_: Move| moves += 1);
    assert_eq!(moves, 26 + 21);
}

#[test]
fn pictures() {
    type Picture = Result<String, DrawError>;
    implements!(DrawError: Copy + Eq + Error + From<IllegalMove>);
    let _: fn(&Board, u64) -> String = hanoi_draw::board;
    let _: fn(&Board, Vec<Move>) -> Picture = hanoi_draw::moves;
    let _: fn(&Board, Vec<Move>) -> Picture = hanoi_draw::graph;
    let _: fn(u32) -> DrawError = DrawError::TooManyDisks;
    let _: fn(usize) -> DrawError = DrawError::TooManyMoves;
    let _: fn(IllegalMove) -> DrawError = DrawError::Illegal;
    let tree: fn(Disks) -> Picture = hanoi_draw::tree;
    assert!(matches!(tree(Disks::MAX), Err(DrawError::TooManyDisks(_))));
}

#[test]
#[allow(deprecated, reason = "`best_move` is deprecated, but still works")]
fn patterns_goals_and_rules_in_the_checker() {
    implements!(Pattern: Display + FromStr<Err = String>);
    let options = Options::new(Board::new(THREE, Peg::A), Some(Peg::C));
    let report = hanoi_check::check(&b"Move disk 1 from A to C\n"[..], &options);
    let Options { goal, rule, patterns, .. } = options;
    let _: (Option<Board>, Rule, Vec<Pattern>) = (goal, rule, patterns);
    let Report { patterns, disks_checked, right_by_pegs, is_forbidden, .. } = report;
    let _: (Vec<Pattern>, [bool; 3]) = (patterns, [disks_checked, right_by_pegs, is_forbidden]);
    let _: (Option<IllegalMove>, Option<Board>) = (report.broken_rule, report.board);
    assert_eq!(report.best_move, Some(Move { disk: 2, from: Peg::A, to: Peg::B }));
}
