//! Reading with the cache and without it agree. This needs the reader's private parts, so it is a
//! module of `src/read/cache.rs`.

use hanoi_core::{Board, Disks, Peg};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Cache, Line, Moves, Step};
use crate::options::Options;
use crate::read::format::Format;
use crate::text::names::Names;

const NUMBERS: &[&str] =
    &["1", "2", "01", "001", "002", "099", "100", "0100", "200", "300", "1234"];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]
    #[test]
    fn the_cache_changes_nothing(
        pattern in select(&["{_} disk {disk} {from} to {to}", "100 disk {disk} {from} to {to}", "{from} to {to}"][..]),
        pegs in select(&["1,2,01", "100,200,300", "001,002,1"][..]),
        lines in prop::collection::vec([select(NUMBERS), select(NUMBERS), select(NUMBERS), select(NUMBERS)], 0..200),
    ) {
        let names = Names::new(Some(&pegs.parse().unwrap()));
        let options = Options::new(Board::new(Disks::MAX, Peg::A), None);
        let moves = || Moves::new(Format::new(vec![pattern.parse().unwrap()], 0, &options), &names, false);
        let (mut plain, mut cache) = (moves(), Cache::new(moves()));
        for (number, [step, disk, from, to]) in (1..).zip(lines) {
            let line = Line { number, text: format!("{step} disk {disk} {from} to {to}"), ..Line::default() };
            let (mut one, mut other) = (Vec::new(), Vec::new());
            let push = |steps: &mut Vec<_>, step: Step| {
                steps.push(step.listed);
                Ok(())
            };
            let found = (plain.read(&line, &mut |it| push(&mut one, it)).ok(), cache.read(&line, &mut |it| push(&mut other, it)).ok());
            prop_assert_eq!((found.0, one), (found.1, other), "{}", line.text);
        }
    }
}
