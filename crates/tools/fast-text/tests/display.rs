//! The fast text is the text of `Display`, byte for byte, wherever it goes.

use std::io::{self, IoSlice, Write};

use hanoi_const_count::count;
use hanoi_core::{Disks, Peg, Route};
use hanoi_fast_text::Text;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn plain(disks: Disks, route: Route, skip: u64, take: u64) -> Vec<u8> {
    let numbers = (1..=take).map_while(|i| skip.checked_add(i));
    let moves = numbers.map_while(|k| hanoi_bit_trick::move_at(disks, k));
    moves.flat_map(|step| format!("{}\n", route.rename(step)).into_bytes()).collect()
}

/// Takes at most `most` bytes at a time, and is interrupted every other time.
struct Reluctant {
    bytes: Vec<u8>,
    most: usize,
    interrupt: bool,
}

impl Write for Reluctant {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_vectored(&[IoSlice::new(bytes)])
    }

    fn write_vectored(&mut self, slices: &[IoSlice]) -> io::Result<usize> {
        self.interrupt = !self.interrupt;
        if self.interrupt {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let before = self.bytes.len();
        self.bytes.extend(slices.iter().flat_map(|slice| slice.iter()).take(self.most));
        Ok(self.bytes.len() - before)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// A stretch starts just before a move of any disk, so it crosses the edges of blocks and
    /// the step from disk 9 to disk 10.
    #[test]
    fn any_stretch_on_any_route_matches_through_short_writes(
        n in 0..=64u32,
        (from, turn) in (0..3usize, 1..3usize),
        (bits, shift, back) in (any::<u64>(), 0..64u32, 0..4u64),
        take in prop_oneof![4 => 0..6u64, 1 => 0..20_000u64, 1 => 8188..8196u64],
        most in prop_oneof![1..60usize, 1..500_000usize],
    ) {
        let disks = Disks::new(n).unwrap();
        let route = Route::new(Peg::ALL[from], Peg::ALL[(from + turn) % 3]).unwrap();
        let skip = ((bits << (shift % n.max(1))) & count(disks)).saturating_sub(back);
        let mut out = Reluctant { bytes: Vec::new(), most, interrupt: false };
        Text::new(disks, route, skip, take).write_to(&mut out).unwrap();
        prop_assert!(out.bytes == plain(disks, route, skip, take));
    }
}

#[test]
fn whole_solutions_and_the_end_of_the_largest_match() {
    let whole = (0..=18).map(|n| (Disks::new(n).unwrap(), 0));
    for (disks, skip) in whole.chain([(Disks::MAX, u64::MAX - 9000), (Disks::MAX, u64::MAX)]) {
        let mut bytes = Vec::new();
        Text::new(disks, Route::A_TO_C, skip, u64::MAX).write_to(&mut bytes).unwrap();
        assert!(bytes == plain(disks, Route::A_TO_C, skip, u64::MAX), "{disks} disks");
    }
}

#[test]
fn a_writer_that_takes_nothing_is_an_error() {
    let result = Text::new(Disks::MAX, Route::A_TO_C, 0, 1).write_to(&mut [0; 5].as_mut_slice());
    assert_eq!(result.unwrap_err().kind(), io::ErrorKind::WriteZero);
}

#[cfg(unix)]
#[test]
fn the_reading_end_of_a_pipe_is_an_error_and_changes_no_text() {
    let (reader, mut writer) = io::pipe().unwrap();
    writer.write_all(b"not a move").unwrap();
    drop(writer);
    let text = Text::new(Disks::MAX, Route::A_TO_C, 0, 1);
    assert!(text.clone().send_to(&std::os::fd::OwnedFd::from(reader).into()).is_err());
    let mut bytes = Vec::new();
    text.write_to(&mut bytes).unwrap();
    assert_eq!(bytes, b"Move disk 1 from A to B\n");
}
