//! The data of the step-through boards. The moves come from each technique's own crate; what the
//! technique holds at each move is worked out in `minds`, so that the crates need no tracing code.

mod minds;

use std::fs;
use std::path::Path;

use anyhow::Context;
use hanoi_core::{Board, Disks, Peg};
use hanoi_solvers::{SOLVERS, Solver};
use serde::Serialize;

pub use minds::Held;
use minds::{MINDS, Moment};

/// The most disks on a board.
pub const MAX_DISKS: u32 = 8;

/// One technique's board.
#[derive(Serialize)]
pub struct Stepper {
    /// What the list beside the towers is.
    pub title: &'static str,
    /// `rows`; `bits`, side by side; or `log`, in which each step adds its items to the earlier ones.
    pub layout: &'static str,
    /// For each disk count from 1: the start, and then a step for each move.
    pub runs: Vec<Vec<Step>>,
}

/// The start, or the moment just after a move.
#[derive(Serialize)]
pub struct Step {
    /// The disks on A, B and C, bottom first.
    pub towers: [Vec<u32>; 3],
    /// The disk that has just moved.
    pub disk: Option<u32>,
    /// The move, in words.
    pub says: String,
    /// What the technique holds.
    pub held: Held,
}

/// Runs a solver with each number of disks.
pub fn stepper(solver: Solver) -> anyhow::Result<Stepper> {
    let mind = MINDS.iter().find(|mind| mind.technique == solver.name);
    let mind = mind.with_context(|| format!("{} has no row in steps/minds.rs", solver.name))?;
    let run = |count| {
        let disks = Disks::new(count)?;
        let moves = solver.moves(disks)?;
        let mut board = Board::new(disks, Peg::A);
        let mut steps = Vec::new();
        for (k, step) in (0..).zip([None].into_iter().chain(moves.into_iter().map(Some))) {
            let held = (mind.holds)(&Moment { disks: count, k, step, before: &board });
            step.map(|step| board.apply(step)).transpose()?;
            steps.push(Step {
                towers: Peg::ALL.map(|peg| board.tower(peg).to_vec()),
                disk: step.map(|step| step.disk),
                says: step.map_or("Every disk is on A".to_owned(), |step| step.to_string()),
                held,
            });
        }
        anyhow::Ok(steps)
    };
    let runs = (1..=MAX_DISKS).map(run).collect::<anyhow::Result<_>>()?;
    Ok(Stepper { title: mind.title, layout: mind.layout, runs })
}

/// A page at a file URL may not fetch JSON, but it may load a script.
pub(crate) fn write_all(folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder)?;
    for &solver in SOLVERS {
        let json = serde_json::to_string(&stepper(solver)?)?;
        let script = format!("document.currentScript.stepper = {json};\n");
        fs::write(folder.join(solver.name).with_extension("js"), script)?;
    }
    Ok(())
}
