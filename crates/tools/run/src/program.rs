//! Builds a program in a folder, unless it is built already.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::environment;
use crate::process::{self, Input, Limits};
use crate::stamp::Stamp;
use crate::table::Toolchain;
use crate::version::Version;
use hanoi_ending::{Ending, Run};

/// Something that is ready to run.
#[derive(Clone, Debug)]
pub struct Program {
    /// The executable, then its first arguments.
    pub argv: Vec<String>,
    /// Where it runs. `None` is the current folder.
    pub directory: Option<PathBuf>,
    /// All that the compiler said while it built the program.
    pub warnings: String,
}

/// What to build, and where.
pub struct Build<'a> {
    /// The language.
    pub toolchain: &'static Toolchain,
    /// Where the compiler and the program run.
    pub directory: &'a Path,
    /// The files, from `directory`. The program starts in the first.
    pub sources: &'a [String],
    /// The class to start, in Java.
    pub name: &'a str,
    /// For the compiler or, if the language has none, for the interpreter.
    pub flags: &'a [&'a str],
    /// An absolute path for what the compiler makes. Whatever is there is replaced.
    pub folder: &'a Path,
}

/// Why there is no program.
#[derive(Clone, Debug)]
pub enum NotBuilt {
    /// The toolchain is missing or too old: what to install.
    Skipped(&'static str),
    /// What the compiler said.
    Failed(String),
    /// A fault of this computer, such as a full disk.
    Error(String),
}

impl From<io::Error> for NotBuilt {
    fn from(error: io::Error) -> NotBuilt {
        NotBuilt::Error(error.to_string())
    }
}

impl Program {
    /// An executable that exists already, with its first arguments.
    pub fn new(executable: impl AsRef<Path>, arguments: &[&str]) -> Program {
        let mut argv = vec![executable.as_ref().to_string_lossy().into_owned()];
        argv.extend(arguments.iter().map(|&argument| argument.to_owned()));
        Program { argv, directory: None, warnings: String::new() }
    }

    /// A second copy of the running program.
    pub fn myself(arguments: &[&str]) -> io::Result<Program> {
        Ok(Program::new(std::env::current_exe()?, arguments))
    }

    /// The command that starts it, with a minimal environment.
    pub fn command(&self) -> Command {
        let mut command = environment::command(&self.argv[0]);
        command.args(&self.argv[1..]);
        if let Some(directory) = &self.directory {
            command.current_dir(directory);
        }
        command
    }

    /// Runs it with these arguments and this standard input.
    pub fn run(&self, arguments: &[&str], input: &str, limits: Limits) -> io::Result<Run> {
        let mut command = self.command();
        command.args(arguments);
        process::run(command, Input::Closed(input), limits)
    }
}

impl Build<'_> {
    /// Runs the compiler, if the language has one.
    pub fn program(&self) -> Result<Program, NotBuilt> {
        self.program_with(|compiler| compiler.run(&[], "", Limits::BUILD))
    }

    /// The same, but it is `run` that runs the compiler.
    pub fn program_with(
        &self,
        run: impl Fn(&Program) -> io::Result<Run>,
    ) -> Result<Program, NotBuilt> {
        let version = self.toolchain.installed().map_err(NotBuilt::Skipped)?;
        let mut program = self.fill_in(self.toolchain.run, version);
        if self.toolchain.build.is_empty() {
            program.argv.splice(1..1, self.flags.iter().map(|&flag| flag.to_owned()));
        } else {
            let compiler = self.fill_in(&[self.toolchain.build, self.flags].concat(), version);
            program.warnings = self.compile(&compiler, version, run)?;
        }
        // A version manager's stand-in can take longer to start than the program takes to run.
        if let Some(interpreter) = version.path() {
            program.argv[0] = interpreter.to_owned();
        }
        Ok(program)
    }

    fn binary(&self) -> PathBuf {
        self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION)
    }

    fn installation(&self) -> &'static Path {
        self.toolchain.installation().map_or(Path::new(""), |installation| &installation.folder)
    }

    fn fill_in(&self, argv: &[&str], version: &Version) -> Program {
        // To ask where it is installed takes time, so that is done only where it is needed.
        let with_installation = |argument: &str| match argument.strip_prefix("{installation}") {
            Some(rest) => self.installation().join(rest).to_string_lossy().into_owned(),
            None => argument.to_owned(),
        };
        let fill = |argument: &&str| match *argument {
            "{sources}" => self.sources.to_vec(),
            "{source}" => self.sources[..1].to_vec(),
            "{binary}" => vec![self.binary().to_string_lossy().into_owned()],
            "{major}" => vec![version.major().to_string()],
            other => vec![
                with_installation(other)
                    .replace("{name}", self.name)
                    .replace("{version}", version.answer.trim())
                    .replace("{folder}", &self.folder.to_string_lossy()),
            ],
        };
        Program {
            argv: argv.iter().flat_map(fill).collect(),
            directory: Some(self.directory.to_owned()),
            warnings: String::new(),
        }
    }

    /// Returns what the compiler said. It does not run if the folder holds a build that is up to date.
    fn compile(
        &self,
        compiler: &Program,
        version: &Version,
        run: impl Fn(&Program) -> io::Result<Run>,
    ) -> Result<String, NotBuilt> {
        let mut recipe = format!("{}{}\n", version.answer, compiler.argv.join("\n")).into_bytes();
        for source in self.sources {
            recipe.extend(fs::read(self.directory.join(source))?);
        }
        let stamp = Stamp { recipe, folder: self.folder };
        fs::create_dir_all(self.folder.with_file_name(""))?;
        // Two commands, or two tests, may want the same program at once.
        let lock = File::create(self.folder.with_extension("lock"))?;
        lock.lock()?;
        fs::create_dir_all(self.folder)?;
        let log = self.folder.join("compiler.log");
        if let (true, Ok(said)) = (stamp.is_fresh(), fs::read_to_string(&log)) {
            return Ok(said);
        }
        fs::remove_dir_all(self.folder)?;
        fs::create_dir(self.folder)?;
        if let Some(prepare) = self.toolchain.prepare {
            prepare(self.folder, self.installation(), version.major())?;
        }
        let run = run(compiler)?;
        let said = format!("{}{}", run.stderr, run.stdout);
        match run.ending {
            _ if run.succeeded() => {
                // In the sandbox, a linker cannot change the mode of what it has made.
                #[cfg(unix)]
                if self.binary().is_file() {
                    let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
                    fs::set_permissions(self.binary(), executable)?;
                }
                fs::write(log, &said)?;
                stamp.save();
                Ok(said)
            }
            Ending::Exited(_) => Err(NotBuilt::Failed(said)),
            ending => Err(NotBuilt::Failed(format!("{}The compiler {ending}.", run.stderr))),
        }
    }
}
