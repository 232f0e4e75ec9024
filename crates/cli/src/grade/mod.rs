//! `hanoi grade`

mod class;
mod feedback_files;
mod formats;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs};

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use hanoi_core::{Board, Disks, Peg};
use hanoi_grade::{Grader, Site, Submission, is_litter};
use hanoi_judge::{Assignment, Case, judge};
use hanoi_restricted::Rule;
use hanoi_run::{Limits, Program};
use hanoi_sandbox::Sandbox;
use hanoi_terminal::printable;

use crate::failure::Failure;
use crate::{position, reading};
use class::{Class, note};
use feedback_files::FeedbackFiles;
use formats::Format;

const USUAL_DISKS: [u32; 6] = [1, 2, 3, 4, 5, 8];
/// Each side of where 32-bit integers, doubles and 64-bit integers run out.
const COUNT_DISKS: [u32; 6] = [31, 32, 53, 54, 63, 64];

/// Run programs, and say what is wrong with each.
#[derive(clap::Args)]
#[command(after_help = NOTES)]
pub struct Args {
    /// Source files or folders: each is one submission
    #[arg(value_name = "PATH", required_unless_present = "command")]
    paths: Vec<PathBuf>,
    /// Instead, a command that runs a program in any other language
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "paths")]
    command: Vec<String>,
    /// Each PATH is the unpacked download of a whole class from this site
    #[arg(long, value_parser = sites(), conflicts_with = "command")]
    site: Option<Site>,
    /// Grade a function: run these statements in place of the program's own start. They can use n
    #[arg(long, value_name = "CODE", value_parser = NonEmptyStringValueParser::new(), conflicts_with_all = ["command", "input"])]
    call: Option<String>,
    /// What the program has to print
    #[arg(long, value_enum, default_value = "solve")]
    task: Task,
    /// A number of disks to try; may be repeated [default: 1 2 3 4 5 8, and for count 31 32 53 54 63 64]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(..=10_000))]
    disks: Vec<u32>,
    /// The standard input. An n in curly brackets is the number of disks, and \n is a line end
    #[arg(long, value_name = "TEXT", default_value = "{n}", allow_hyphen_values = true)]
    // In help text, clap turns "{n}" into a line end.
    #[arg(hide_default_value = true)]
    input: String,
    /// Where the tower starts: A, B or C for the first, second or third peg
    #[arg(long, value_name = "PEG", default_value = "A")]
    from: Peg,
    #[command(flatten)]
    reading: reading::Args,
    /// The time for one run. On Linux, waiting for a free processor does not count
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// The memory for one run
    #[arg(long, value_name = "MB", default_value = "1024")]
    memory: NonZero<u64>,
    /// How many submissions to grade at once [default: all cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// `json` is one object on each line, and `gradescope` is a results.json for one submission
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Also write one text file for each submission into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Let the programs read and change your files, and use the network
    #[arg(long)]
    no_sandbox: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Task {
    /// The moves of the classic puzzle
    Solve,
    /// How many moves that takes
    Count,
    /// The moves that gather a position such as CAB on one peg
    AnyPosition,
    /// The moves, with none between A and C
    Adjacent,
    /// The moves, with only A to B, B to C and C to A
    Cyclic,
}

const NOTES: &str = "\
Each program gets the number of disks, or a position, as its last argument and on standard input.

Compilers and programs run in a sandbox, which keeps them from your files and from the network. It
stops accidents and casual snooping, but not a determined attacker. It needs Linux 5.13 or later.

Examples:
  hanoi grade mine.py
  hanoi grade submissions/* --format csv --feedback feedback > grades.csv
  hanoi grade download --site canvas --call 'hanoi(n, \"A\", \"B\", \"C\")'
  hanoi grade -- ruby mine.rb

Results and their exit status:
  0 passed;  1 failed;  2 review, which means that a person must look";

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number from 0.1 to 3600")
}

fn sites() -> impl TypedValueParser<Value = Site> {
    let named = |name: String| if name == "canvas" { Site::Canvas } else { Site::Blackboard };
    PossibleValuesParser::new(["canvas", "blackboard"]).map(named)
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let (assignment, submissions) = (assignment(args)?, submissions(args)?);
    if submissions.is_empty() || (args.format == Format::Gradescope && submissions.len() > 1) {
        return Err(Failure::Usage(
            "give a submission, and only one with --format gradescope".to_owned(),
        ));
    }
    if !args.command.is_empty() && !args.no_sandbox {
        check_the_current_folder(args.feedback.as_deref())?;
    }
    let scratch = tempfile::Builder::new()
        .prefix("hanoi-grade-")
        .tempdir()
        .map_err(|error| Failure::Usage(format!("cannot make a temporary folder: {error}")))?;
    let files = |folder: &PathBuf| FeedbackFiles::new(folder, &submissions, &args.paths);
    let feedback_files = args.feedback.as_ref().map(files).transpose()?.map(Mutex::new);
    let sandbox = sandbox(args, scratch.path())?;
    let limits = Limits { time: args.timeout, megabytes: args.memory.get(), ..Limits::RUN };
    let grader = Grader { assignment: &assignment, limits, flags: &[], sandbox: &sandbox };
    let class = Class { submissions, feedback_files, format: args.format, jobs: args.jobs };
    let evidence = |submission: &Submission| match args.command.split_first() {
        Some((program, arguments)) => {
            let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
            grader.program(&Program::new(program, &arguments))
        }
        None => grader.submission(submission),
    };
    class.grade(scratch.path(), |submission| judge(&assignment, &evidence(submission)))
}

/// A COMMAND may change all that is in the current folder.
fn check_the_current_folder(feedback: Option<&Path>) -> Result<(), Failure> {
    let current = fs::canonicalize(".")?;
    // A folder that is still to be made is in the nearest one that exists.
    let is_inside = |folder: &Path| {
        let existing =
            current.join(folder).ancestors().find_map(|above| fs::canonicalize(above).ok());
        existing.is_some_and(|existing| existing.starts_with(&current))
    };
    let (danger, way_out) = if env::home_dir().is_some_and(|home| home.exists() && is_inside(&home))
    {
        (
            "your home folder",
            "Put the program into a folder of its own, and type the command there.",
        )
    } else if feedback.is_some_and(is_inside) {
        ("the feedback", "Choose a folder outside it, as in: --feedback ../feedback")
    } else {
        return Ok(());
    };
    Err(Failure::Usage(format!(
        "nothing was graded, because the program could read and delete all that is in the current folder, \
         and that includes {danger}.\n{way_out}"
    )))
}

fn sandbox(args: &Args, scratch: &Path) -> Result<Sandbox, Failure> {
    if args.no_sandbox {
        return Ok(Sandbox::unconfined(scratch));
    }
    let private: Vec<PathBuf> = args.paths.iter().chain(&args.feedback).cloned().collect();
    Sandbox::new(scratch, &private, Sandbox::NEWEST_LANDLOCK).map_err(|why| {
        Failure::Usage(format!(
            "nothing was graded, because this computer cannot run programs in a sandbox: {why}.\n\
             If you trust the programs, add --no-sandbox. They can then read and change your files."
        ))
    })
}

fn submissions(args: &Args) -> Result<Vec<Submission>, Failure> {
    if !args.command.is_empty() {
        return Ok(vec![Submission { name: args.command.join(" "), parts: Vec::new() }]);
    }
    let mut submissions = Vec::new();
    for path in &args.paths {
        let name = printable(&path.to_string_lossy());
        let refuse = |why: String| {
            Failure::Usage(format!("--site needs the unpacked folder of a class, but {name} {why}"))
        };
        if args.paths.len() > 1 && is_litter(path) {
            note(format!("Skipped {name}, which is not a submission."));
        } else if let Some(site) = args.site {
            let class = site
                .submissions(path)
                .map_err(|error| refuse(format!("cannot be read: {error}")))?;
            if class.is_empty() {
                return Err(refuse(format!("has no file that is named as {site:?} names them")));
            }
            submissions.extend(class);
        } else {
            if !path.exists() {
                note(format!("{name} does not exist."));
            }
            submissions.push(Submission::at(path));
        }
    }
    Ok(submissions)
}

fn assignment(args: &Args) -> Result<Assignment, Failure> {
    let mut counts = match args.task {
        _ if !args.disks.is_empty() => args.disks.clone(),
        Task::Count => [USUAL_DISKS, COUNT_DISKS].concat(),
        _ => USUAL_DISKS.to_vec(),
    };
    counts.sort();
    counts.dedup();
    let cases: Vec<_> =
        counts.into_iter().map(|count| cases(args, count)).collect::<Result<_, _>>()?;
    let mut assignment = Assignment::new(cases.concat());
    assignment.call = args.call.clone();
    assignment.stdin = args.input.replace("\\n", "\n");
    if !assignment.stdin.ends_with('\n') {
        assignment.stdin.push('\n');
    }
    Ok(assignment)
}

/// The cases with so many disks.
fn cases(args: &Args, count: u32) -> Result<Vec<Case>, Failure> {
    // At its limit, a solution has up to a million moves.
    let (rule, limit) = match args.task {
        Task::Count => return Ok(vec![Case::count(count)]),
        Task::Solve | Task::AnyPosition => (Rule::Classic, 20),
        Task::Adjacent => (Rule::Adjacent, 12),
        Task::Cyclic => (Rule::Cyclic, 12),
    };
    let disks = Disks::new(count).ok().filter(|_| count <= limit);
    let disks =
        disks.ok_or(Failure::Usage(format!("this task is graded with up to {limit} disks")))?;
    if args.task == Task::AnyPosition {
        if args.from != Peg::A {
            return Err(Failure::Usage("--from does not work with --task any-position".to_owned()));
        }
        // The largest disk stands on each peg in turn. In the last position, neighbours share a peg.
        let position = |(shift, run)| {
            Board::from_fn(disks, |disk| Peg::ALL[((disk - 1) / run + shift) as usize % 3])
        };
        let mut positions = [(0, 1), (1, 1), (2, 1), (2, 2)].map(position).to_vec();
        positions.dedup();
        return Ok(positions
            .into_iter()
            .map(|start| Case::gather(args.reading.options(start)))
            .collect());
    }
    args.reading.to().map(|to| position::route(args.from, to)).transpose()?;
    let mut options = args.reading.options(Board::new(disks, args.from));
    options.rule = rule;
    Ok(vec![Case::solve(options)])
}
