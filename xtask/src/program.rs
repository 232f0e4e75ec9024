//! Builds one source file under `target/`, unless it is built already.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::process::{self, Ending, Limits, Run};
use crate::toolchain::Toolchain;
use crate::workspace::root;

/// Something that is ready to run.
#[derive(Clone, Debug)]
pub struct Program {
    /// The executable, then its first arguments.
    pub words: Vec<String>,
}

/// Why there is no program.
#[derive(Clone, Debug)]
pub enum NotBuilt {
    /// The toolchain is missing or too old: what to install.
    Skipped(&'static str),
    /// What the compiler or the system said.
    Failed(String),
}

impl From<io::Error> for NotBuilt {
    fn from(error: io::Error) -> NotBuilt {
        NotBuilt::Failed(error.to_string())
    }
}

impl Program {
    /// An executable that exists already, with its first arguments.
    pub fn new(executable: impl AsRef<Path>, arguments: &[&str]) -> Program {
        let mut words = vec![executable.as_ref().to_string_lossy().into_owned()];
        words.extend(arguments.iter().map(|&argument| argument.to_owned()));
        Program { words }
    }

    /// A second copy of the running program.
    pub fn myself(arguments: &[&str]) -> io::Result<Program> {
        Ok(Program::new(std::env::current_exe()?, arguments))
    }

    /// Builds a file, given by its path in the checkout, with `flags` added to the usual ones.
    pub fn build(file: &str, flags: &[&str]) -> Result<Program, NotBuilt> {
        let toolchain = Toolchain::of(file)
            .ok_or_else(|| NotBuilt::Failed(format!("{file} is in no known language")))?;
        let version = toolchain.version().map_err(NotBuilt::Skipped)?;
        let source = root().join(file);
        let folder = build_folder(file, flags);
        let fill = |words: &[&str]| -> Vec<String> {
            words.iter().map(|word| fill_in(word, &source, &folder)).collect()
        };
        if !toolchain.build.is_empty() {
            let compiler = Program { words: fill(&[toolchain.build, flags].concat()) };
            let text = fs::read(&source)?;
            let recipe = [version.as_bytes(), compiler.words.join("\n").as_bytes(), &text].concat();
            compile(&compiler, &recipe, &folder)?;
        }
        let mut words = fill(toolchain.run);
        // A version manager's stand-in can take longer to start than the listing takes to run.
        if let Some(interpreter) = version.lines().nth(1).filter(|path| Path::new(path).is_file()) {
            words[0] = interpreter.to_owned();
        }
        Ok(Program { words })
    }

    /// The command that starts it.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    /// Runs it with these arguments.
    pub fn run(&self, arguments: &[&str], limits: Limits) -> io::Result<Run> {
        process::run(self.command().args(arguments), limits)
    }

    /// What it prints with these arguments, or else what went wrong, worded to follow "it".
    pub fn output(&self, arguments: &[&str], limits: Limits) -> Result<String, String> {
        self.run(arguments, limits)
            .map_err(|error| format!("did not start: {error}"))?
            .into_output()
    }
}

fn build_folder(file: &str, flags: &[&str]) -> PathBuf {
    let flags: String = flags.concat().chars().filter(char::is_ascii_alphanumeric).collect();
    root().join("target/listings").join(file).join(format!("build{flags}"))
}

fn fill_in(word: &str, source: &Path, folder: &Path) -> String {
    let binary = folder.join("listing").with_extension(std::env::consts::EXE_EXTENSION);
    word.replace("{name}", &source.file_stem().unwrap_or_default().to_string_lossy())
        .replace("{source}", &source.to_string_lossy())
        .replace("{binary}", &binary.to_string_lossy())
        .replace("{folder}", &folder.to_string_lossy())
}

/// Runs the compiler, unless the folder was built from the same recipe: the same compiler
/// version, command and source.
fn compile(compiler: &Program, recipe: &[u8], folder: &Path) -> Result<(), NotBuilt> {
    fs::create_dir_all(folder)?;
    // Two commands, or two tests, may want the same program at once.
    let lock = File::create(folder.with_extension("lock"))?;
    lock.lock()?;
    let stamp = folder.join("recipe");
    if fs::read(&stamp).is_ok_and(|built_from| built_from == recipe) {
        return Ok(());
    }
    fs::remove_dir_all(folder)?;
    fs::create_dir(folder)?;
    let run = compiler.run(&[], Limits::BUILD)?;
    match run.ending {
        _ if run.succeeded() => Ok(fs::write(stamp, recipe)?),
        Ending::TooSlow(time) => Err(NotBuilt::Failed(format!("stopped after {time:?}"))),
        _ => Err(NotBuilt::Failed(run.stderr + &run.stdout)),
    }
}
