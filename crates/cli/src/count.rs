//! `hanoi count`

use std::process::ExitCode;

use crate::failure::Failure;
use crate::output;

/// The count of this many disks has 301,030 digits.
const MAX_DISKS: u32 = 1_000_000;

/// Print how many moves N disks take: 2^N - 1
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hanoi count 64")]
pub struct Args {
    /// The number of disks, up to 1000000
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = disks)]
    disks: u32,
}

fn disks(text: &str) -> Result<u32, String> {
    let disks = text.parse().ok().filter(|&disks| disks <= MAX_DISKS);
    disks.ok_or(format!("the disk count must be a whole number from 0 to {MAX_DISKS}"))
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    output::print(hanoi_const_count::big_count(args.disks))?;
    Ok(ExitCode::SUCCESS)
}
