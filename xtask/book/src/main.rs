//! `cargo xtask book`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use xtask::workspace::root;

#[derive(Parser)]
struct Args {
    /// Then open it in a browser
    #[arg(long)]
    open: bool,
}

fn main() -> ExitCode {
    xtask::exit_status(run(&Args::parse()).map(|()| true))
}

fn run(args: &Args) -> anyhow::Result<()> {
    let site = root().join("target/book");
    xtask_book::build(&root(), &site)?;
    let index = site.join("index.html");
    writeln!(io::stdout(), "The book starts at {}", index.display())?;
    if args.open {
        opener::open_browser(index).context("no browser would open it")?;
    }
    Ok(())
}
