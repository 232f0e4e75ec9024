//! The `hanoi` command.

mod board;
mod check;
mod compare;
mod count;
mod draw;
mod failure;
mod grade;
mod output;
mod position;
mod progress;
mod puzzle;
mod reading;
mod solve;
mod trace;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use clap::{CommandFactory, Parser};

use failure::Failure;

/// Solves, counts, draws, checks and grades the Tower of Hanoi
#[derive(Parser)]
#[command(name = "hanoi", bin_name = "hanoi", version, after_help = EXAMPLES)]
enum Command {
    Solve(solve::Args),
    Count(count::Args),
    Board(board::Args),
    #[command(subcommand)]
    Draw(draw::Picture),
    Trace(trace::Args),
    Compare(compare::Args),
    Check(check::Args),
    Grade(grade::Args),
    /// Print completions for a shell
    #[command(after_help = "Example:\n  source <(hanoi completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

const EXAMPLES: &str = "\
Examples:
  hanoi solve                      the seven moves of three disks
  hanoi count 64                   how many moves the legend takes
  hanoi board 5 --after 16         the towers halfway through
  hanoi trace 2                    every call of the recursion
  hanoi draw tree 3 > calls.svg    a picture for a slide
  hanoi compare                    the techniques side by side
  hanoi grade mine.py              run your own program, and find its mistake
  python3 mine.py | hanoi check 3  judge one list of moves";

fn main() -> ExitCode {
    // On Windows, the shell leaves wildcards to the program.
    let command =
        Command::try_parse_from(wild::args_os()).unwrap_or_else(|error| with_a_tip(error).exit());
    let result = match command {
        Command::Solve(args) => solve::run(&args),
        Command::Count(args) => count::run(&args),
        Command::Board(args) => board::run(&args),
        Command::Draw(picture) => draw::run(&picture),
        Command::Trace(args) => trace::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Grade(args) => grade::run(&args),
        Command::Completions { shell } => completions(shell),
    };
    result.unwrap_or_else(Failure::report)
}

/// clap suggests `--` before a name such as `-x.py`, but in `hanoi grade` that starts a command.
fn with_a_tip(mut error: clap::Error) -> clap::Error {
    let is_a_file = |word: &String| {
        word.starts_with('-')
            && !word.contains('=')
            && (word.contains('.') || Path::new(word).exists())
    };
    let mut words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    if let (ErrorKind::UnknownArgument, Some(file)) = (error.kind(), words.find(is_a_file)) {
        let tip = format!("if that is a file, write it as ./{}", hanoi_terminal::printable(&file));
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

fn completions(shell: clap_complete::Shell) -> Result<ExitCode, Failure> {
    // Into memory first, because `generate` panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "hanoi", &mut script);
    hanoi_terminal::stdout_file()?.write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
