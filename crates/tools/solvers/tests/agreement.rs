//! Every solver gives the same moves, and those moves are right.

use std::io;

use hanoi_const_count::{big_count, count};
use hanoi_core::{Board, Disks, Peg};
use hanoi_solvers::{SOLVERS, Solver};

fn disks(count: u32) -> Disks {
    Disks::new(count).unwrap()
}

/// The solvers are compared before the one snapshot is, so accepting a new snapshot cannot
/// excuse one of them.
#[test]
fn every_solver_matches_the_one_snapshot_of_each_disk_count() {
    for n in 0..=5 {
        let text = |solver: &Solver| -> String {
            solver.moves(disks(n)).unwrap().iter().map(|step| format!("{step}\n")).collect()
        };
        let shared = text(&SOLVERS[0]);
        for solver in SOLVERS {
            assert_eq!(text(solver), shared, "{} with {n} disks", solver.name);
        }
        insta::assert_snapshot!(format!("{n}_disks"), shared);
    }
}

#[test]
fn every_solver_is_legal_finished_and_shortest() {
    for solver in SOLVERS {
        for n in 0..=12 {
            let moves = solver.moves(disks(n)).unwrap();
            let mut board = Board::new(disks(n), Peg::A);
            for &step in &moves {
                assert_eq!(board.apply(step), Ok(()), "{} with {n} disks", solver.name);
            }
            assert!(board.is_gathered_on(Peg::C), "{} with {n} disks", solver.name);
            assert_eq!(moves.len(), (1 << n) - 1, "{} with {n} disks", solver.name);
            assert_eq!(moves.len() as u64, count(disks(n)));
        }
    }
}

#[test]
fn streaming_solvers_start_any_puzzle_and_stop_at_the_first_failure() {
    for solver in SOLVERS.iter().filter(|solver| solver.max_disks == 64) {
        for n in 10..=64 {
            let mut seen = Vec::new();
            let result = solver.solve(disks(n), |step| {
                seen.push(step);
                if seen.len() < 1000 { Ok(()) } else { Err(io::Error::other("enough")) }
            });
            assert_eq!(result.unwrap_err().to_string(), "enough");
            let expected: Vec<_> = hanoi_bit_trick::moves(disks(n)).take(1000).collect();
            assert_eq!(seen, expected, "{} with {n} disks", solver.name);
        }
    }
}

#[test]
fn recording_refuses_with_the_memory_that_it_would_need() {
    let recording = Solver::named("recording").unwrap();
    let error = recording.solve(disks(30), |_| panic!("it made a move")).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::InvalidInput);
    assert!(error.to_string().contains("8.6 GB"), "{error}");
    assert!(hanoi_recording::solve(disks(27)).is_err());
}

#[test]
fn both_counts_are_one_less_than_a_power_of_two() {
    for n in 0..=127 {
        let expected = (1u128 << n) - 1;
        assert_eq!(big_count(n), expected.into());
        if let Ok(disks) = Disks::new(n) {
            assert_eq!(u128::from(count(disks)), expected);
        }
    }
}
