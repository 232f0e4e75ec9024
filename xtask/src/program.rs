//! Builds the single files of the checkout under `target/`, and runs them.

use std::path::Path;

use hanoi_run::{Build, Ending, Limits, NotBuilt, Program, Run, Toolchain};
use hanoi_terminal::quote;

use crate::workspace::root;

/// Builds a file, given by its path in the checkout, with `flags` added to the usual ones.
pub fn build(file: &str, flags: &[&str]) -> Result<Program, NotBuilt> {
    let toolchain = Toolchain::of(file)
        .ok_or_else(|| NotBuilt::Failed(format!("{file} is in no known language")))?;
    toolchain.version().map_err(NotBuilt::Skipped)?;
    let variant: String = flags.concat().chars().filter(char::is_ascii_alphanumeric).collect();
    let folder = root().join("target/listings").join(file).join(format!("build{variant}"));
    let name = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    Build {
        toolchain,
        directory: &root(),
        sources: &[file.to_owned()],
        name: &name,
        flags: &[toolchain.flags, flags].concat(),
        folder: &folder,
    }
    .program()
}

/// Whether `g++` is GCC. On macOS it is Clang, which words its messages otherwise.
pub fn is_real_gcc() -> bool {
    let version = Program::new("g++", &[]).run(&["--version"], "", Limits::RUN);
    version.is_ok_and(|version| version.stdout.contains("Free Software"))
}

/// What a program prints with these arguments, or else what went wrong, worded to follow "it".
pub fn output(program: &Program, arguments: &[&str], limits: Limits) -> Result<String, String> {
    into_output(
        program.run(arguments, "", limits).map_err(|error| format!("did not start: {error}"))?,
    )
}

/// The same, for a run that is over.
pub fn into_output(run: Run) -> Result<String, String> {
    match run.ending {
        _ if run.succeeded() => Ok(run.stdout),
        Ending::Exited(_) | Ending::Signal(_) => {
            Err(format!("{}{}", run.ending, quote(&format!("{:.4000}", run.stderr))))
        }
        ending => Err(ending.to_string()),
    }
}
