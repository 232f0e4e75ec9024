//! `hanoi check`

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use hanoi_check::{Options, Pattern, Report, Verdict, check};
use hanoi_core::{Disks, Peg};
use hanoi_run::Toolchain;
use hanoi_terminal::printable;

use crate::failure::Failure;
use crate::output::Format;
use crate::progress::Progress;
use crate::{puzzle, reading};

/// Judge the moves that your own program prints
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of disks, up to 64
    #[arg(value_name = "N", allow_negative_numbers = true)]
    disks: Disks,
    /// Files of moves; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: puzzle::Args,
    #[command(flatten)]
    reading: reading::Args,
    /// Sentences, or one JSON object for each file
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

const EXAMPLES: &str = "\
Examples:
  python3 mine.py | hanoi check 3
  hanoi check 4 submissions/*.txt --to any

Verdicts and their exit status:
  0 optimal;  1 longer, wrong-peg, unfinished, illegal;  2 unreadable";

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let another_peg = if args.puzzle.from == Peg::C { Peg::A } else { Peg::C };
    let puzzle = args.puzzle.puzzle(Some(args.disks), args.reading.to().unwrap_or(another_peg))?;
    let mut options = args.reading.options(puzzle.start);
    (options.goal, options.rule) = (args.puzzle.goal.clone(), puzzle.rule);
    let mut totals = BTreeMap::new();
    for file in &args.files {
        let report = judge(file, &options).unwrap_or_else(|error| Report::unopened(&error));
        *totals.entry(report.verdict).or_insert(0) += 1;
        let file = file.to_string_lossy();
        hanoi_terminal::print(match args.format {
            Format::Json => json(&file, &report),
            Format::Text if args.files.len() > 1 => one_line(&file, &report),
            Format::Text if file == "-" => report.to_string(),
            Format::Text => format!("{}: {report}", printable(&file)),
        })?;
    }
    if args.format == Format::Text && args.files.len() > 1 {
        let parts: Vec<_> =
            totals.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
        hanoi_terminal::print(format!("{} files: {}", args.files.len(), parts.join(", ")))?;
    }
    Ok(ExitCode::from(match totals.into_keys().max() {
        None | Some(Verdict::Optimal) => 0,
        Some(Verdict::Unreadable) => 2,
        Some(_) => 1,
    }))
}

fn judge(path: &Path, options: &Options) -> io::Result<Report> {
    if path != Path::new("-") {
        let file = File::open(path)?;
        let size = Some(file.metadata()?.len()).filter(|&size| size > 0);
        let mut report = check(Progress::new(size, true).watch(file), options);
        // A saved list may have any name, so a right one is still accepted.
        let is_source = Toolchain::of(&path.to_string_lossy()).is_some();
        if is_source && report.verdict != Verdict::Optimal {
            report = Report::default();
            report.summary += "it is a program, not a list of moves; use `hanoi grade` to run it";
        }
        return Ok(report);
    }
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        eprintln!("Type the moves, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    Ok(check(Progress::new(None, !is_typed).watch(io::stdin()), options))
}

fn one_line(file: &str, report: &Report) -> String {
    let mut assumed: Vec<_> =
        report.pegs.iter().map(|names| format!("pegs {}", names.join(", "))).collect();
    if report.passed_over > 0 {
        assumed.push(format!("lines skipped: {}", report.passed_over));
    }
    let assumed =
        if assumed.is_empty() { String::new() } else { format!(" ({})", assumed.join("; ")) };
    let advice = report.advice.as_ref().map(|advice| format!(". {advice}")).unwrap_or_default();
    format!("{}: {}: {}{assumed}{advice}", printable(file), report.verdict, report.summary)
}

fn json(file: &str, report: &Report) -> String {
    let mut object = serde_json::json!({
        "file": file,
        "verdict": report.verdict.to_string(),
        "moves": report.moves,
        "summary": report.summary,
        "details": report.details,
        "advice": report.advice,
        "pegs": report.pegs,
        "passed_over": report.passed_over,
        "patterns": report.patterns.iter().map(Pattern::to_string).collect::<Vec<_>>(),
        "disks_checked": report.disks_checked,
    });
    if let Some((number, line)) = report.place {
        object["move"] = number.into();
        object["line"] = line.into();
    }
    object.to_string()
}
