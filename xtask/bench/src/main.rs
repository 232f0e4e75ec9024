//! `cargo xtask bench`. docs/speed.md gives the method.

mod cost;
mod measure;
mod race;
mod report;
mod rivals;

use std::fs;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use hanoi_core::Disks;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use xtask::workspace::{GENERATED, root};
use xtask_generate::pages;

#[derive(Parser)]
struct Args {
    /// Also write the figures to docs/generated
    #[arg(long)]
    save: bool,
    /// Fewer disks test the benchmark itself
    #[arg(long, default_value = "24")]
    disks: Disks,
    #[command(subcommand)]
    role: Option<Role>,
}

/// What a second copy of this program can be started as.
#[derive(clap::Subcommand)]
enum Role {
    Tuned { disks: Disks },
    Constant { bytes: usize },
    Cost { solver: String, disks: Disks },
}

fn main() -> ExitCode {
    xtask::exit_status(run(Args::parse()).map(|()| true))
}

fn run(args: Args) -> anyhow::Result<()> {
    match args.role {
        Some(Role::Tuned { disks }) => Ok(rivals::tuned(disks)?),
        Some(Role::Constant { bytes }) => Ok(rivals::constant(bytes)?),
        Some(Role::Cost { solver, disks }) => cost::measure_here(&solver, disks),
        None => bench(args.disks, args.save),
    }
}

fn bench(disks: Disks, save: bool) -> anyhow::Result<()> {
    let progress = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{elapsed} {wide_msg}")?)
        .with_finish(ProgressFinish::AndClear);
    let races = race::run_all(disks, &progress)?;
    let costs = cost::measure_all(disks, &progress)?;
    progress.finish_and_clear();
    let tables = report::tables(disks, &races, &costs);
    write!(io::stdout(), "{tables}")?;
    if save {
        let folder = root().join(GENERATED);
        let notice = "<!-- Written by `cargo xtask bench --save`. -->";
        fs::write(folder.join("speed.md"), format!("{notice}\n\n{tables}"))?;
        fs::write(folder.join("speed.svg"), report::chart(&races))?;
        pages::write_all(&root())?;
    }
    Ok(())
}
