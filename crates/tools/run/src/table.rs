//! The table of languages: how to find, build and run each one.

use std::io;
use std::path::Path;

use crate::dotnet;

/// One language. In a command, `{source}` is the main file, `{sources}` all the files, `{name}` the
/// class to start, `{folder}` the build folder, `{binary}` an executable in that folder,
/// `{installation}` the toolchain's own folder, `{version}` its whole version, and `{major}` the first
/// number of that.
#[derive(Debug)]
pub struct Toolchain {
    /// What `--lang` and the JSON call it.
    pub id: &'static str,
    /// What people call it.
    pub name: &'static str,
    /// What builds or runs it.
    pub tool: &'static str,
    /// The extension of its files.
    pub extension: &'static str,
    pub(crate) other_extensions: &'static [&'static str],
    /// Whether its files are named like `BitTrick`, after their class.
    pub has_capital_names: bool,
    /// The bits for a positive number in its usual large integer. `None` if that has no limit.
    pub integer_bits: Option<u32>,
    /// Each prints a command's version and, if it can, on a second line, the command's own path.
    pub(crate) probes: &'static [&'static [&'static str]],
    /// Another name to try in a probe that gives the command's own path.
    pub(crate) other_command: Option<&'static str>,
    /// How to ask where it is installed. Without this, `PATH` or the probe tells.
    pub(crate) installed_in: Option<Where>,
    /// The oldest version that will do for our own programs. Other programs may need less.
    pub oldest: &'static str,
    /// The flags for our own programs.
    pub flags: &'static [&'static str],
    /// Writes what the compiler needs into the build folder. It also gets `{installation}` and `{major}`.
    pub(crate) prepare: Option<Prepare>,
    /// Empty if the source runs as it is.
    pub(crate) build: &'static [&'static str],
    /// The command that runs a program.
    pub run: &'static [&'static str],
    /// What to install.
    pub(crate) install: &'static str,
    /// Its environment variables. Every command gets those of every language, as it may start another.
    pub variables: &'static [(&'static str, Variable)],
    /// With a home folder of its own, the command that runs a program needs these flags. `{home}` is that folder.
    pub home_flags: &'static [&'static str],
    /// And that folder needs these empty files.
    pub home_files: &'static [&'static str],
}

type Prepare = fn(&Path, &Path, u32) -> io::Result<()>;

/// A command that prints a folder, and the text before and after it.
#[derive(Debug)]
pub struct Where {
    pub probe: &'static [&'static str],
    pub between: [&'static str; 2],
}

/// What becomes of an environment variable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variable {
    /// It keeps the user's value.
    Kept,
    /// The same, and it names a folder in which the toolchain is installed.
    Installation,
    /// The same. Without it, the toolchain looks for this folder in the user's home folder.
    InstallationAtHome(&'static str),
    /// It keeps the user's value, unless the program gets a home folder of its own.
    Home,
    /// It always has this value.
    Set(&'static str),
    /// It is 1 when a program must hold back no output, as in a terminal.
    Unbuffered,
}

use Variable::{Home, Installation, InstallationAtHome, Kept, Set, Unbuffered};

/// What a row has unless it says otherwise.
#[rustfmt::skip]
const USUAL: Toolchain = Toolchain {
    id: "", name: "", tool: "", extension: "", other_extensions: &[], has_capital_names: false,
    integer_bits: Some(i64::BITS - 1),
    probes: &[], other_command: None, installed_in: None, oldest: "", flags: &[],
    prepare: None, build: &[], run: &["{binary}"], install: "",
    variables: &[], home_flags: &[], home_files: &[],
};

/// Every language, in the order of the table's columns.
#[rustfmt::skip]
pub const TOOLCHAINS: &[Toolchain] = &[
    Toolchain {
        id: "rust", name: "Rust", tool: "rustc", extension: "rs",
        probes: &[&["rustc", "--version"]], oldest: "1.85", flags: &["--edition=2024"],
        installed_in: Some(Where { probe: &["rustc", "--print=sysroot"], between: ["", "\n"] }),
        build: &["rustc", "--crate-name=program", "{source}", "--out-dir", "{folder}"],
        install: "Rust",
        variables: &[("CARGO_HOME", Home), ("RUSTUP_HOME", InstallationAtHome(".rustup")), ("RUSTUP_TOOLCHAIN", Kept)],
        ..USUAL
    },
    Toolchain {
        id: "c", name: "C", tool: "gcc", extension: "c",
        probes: &[&["gcc", "-dumpfullversion", "-dumpversion"]], oldest: "5", flags: &["-std=c11", "-O2"],
        build: &["gcc", "{sources}", "-o", "{binary}"],
        install: "gcc",
        // The grader links C and C++ with a file that reads this.
        variables: &[("HANOI_UNBUFFERED", Unbuffered)],
        ..USUAL
    },
    Toolchain {
        id: "cpp", name: "C++", tool: "g++", extension: "cpp", other_extensions: &["cc", "cxx"],
        probes: &[&["g++", "-dumpfullversion", "-dumpversion"]], oldest: "8", flags: &["-std=c++17", "-O2"],
        build: &["g++", "{sources}", "-o", "{binary}"],
        install: "g++",
        ..USUAL
    },
    Toolchain {
        id: "csharp", name: "C#", tool: ".NET", extension: "cs", has_capital_names: true,
        probes: &[&["dotnet", "--version"]], oldest: "10",
        installed_in: Some(Where { probe: &["dotnet", "--list-sdks"], between: ["[", "sdk]"] }),
        prepare: Some(dotnet::prepare),
        build: &[
            "dotnet", "{installation}sdk/{version}/Roslyn/bincore/csc.dll", "-nologo", "-noconfig", "-utf8output",
            "-features:FileBasedProgram", "-nullable:enable", "-define:DEBUG;TRACE", "-debug:embedded",
            "@{folder}/references.rsp", "{folder}/Usings.cs", "{sources}", "-out:{folder}/program.dll",
        ],
        run: &["dotnet", "{folder}/program.dll"],
        install: "the .NET SDK",
        variables: &[
            ("DOTNET_ROOT", Installation), ("DOTNET_CLI_HOME", Home), ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", Kept),
            // It speaks English, sends no telemetry and leaves no server.
            ("DOTNET_CLI_UI_LANGUAGE", Set("en")), ("DOTNET_NOLOGO", Set("1")), ("DOTNET_CLI_TELEMETRY_OPTOUT", Set("1")),
            ("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", Set("true")), ("DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK", Set("true")),
            ("DOTNET_GENERATE_ASPNET_CERTIFICATE", Set("false")), ("DOTNET_EnableDiagnostics", Set("0")),
            ("UseSharedCompilation", Set("false")),
            // It would need a file that is larger than our limit.
            ("DOTNET_EnableWriteXorExecute", Set("0")),
        ],
        // Without this mark, the SDK takes a lock in /tmp/.dotnet, which all programs would share.
        home_files: &[".local/share/NuGet/Migrations/1"],
        ..USUAL
    },
    Toolchain {
        id: "java", name: "Java", tool: "Java", extension: "java", has_capital_names: true,
        probes: &[&["javac", "-version"], &["java", "-version"]], oldest: "17",
        installed_in: Some(Where { probe: &["java", "-XshowSettings:properties", "-version"], between: ["java.home = ", "\n"] }),
        // `javac` may be newer than `java`, which has to run what it makes.
        build: &[
            "javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "--release", "{major}",
            "-encoding", "UTF-8", "-cp", "{folder}", "-d", "{folder}", "{sources}",
        ],
        run: &["java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", "{folder}", "{name}"],
        install: "a JDK",
        variables: &[("JAVA_HOME", Installation)],
        home_flags: &["-Duser.home={home}", "-Djava.io.tmpdir={home}"],
        ..USUAL
    },
    Toolchain {
        id: "javascript", name: "JavaScript", tool: "Node.js", extension: "js", other_extensions: &["mjs", "cjs"],
        integer_bits: Some(f64::MANTISSA_DIGITS),
        probes: &[&["node", "--version"]], oldest: "20",
        installed_in: Some(Where { probe: &["node", "-p", "path.join(process.execPath, '../..')"], between: ["", "\n"] }),
        run: &["node", "{source}"],
        install: "Node.js",
        ..USUAL
    },
    Toolchain {
        id: "python", name: "Python", tool: "Python", extension: "py", integer_bits: None,
        probes: &[&[PYTHON, "-c", "import sys; print(sys.version.split()[0]); print(sys.executable)"]],
        oldest: "3.11",
        // On Windows, Python is often only `py`.
        other_command: Some("py"),
        run: &[PYTHON, "{source}"],
        install: "Python",
        variables: &[
            ("PYENV_VERSION", Kept), ("PYTHONUSERBASE", InstallationAtHome(".local")), ("PYTHONUNBUFFERED", Unbuffered),
            ("PYTHONUTF8", Set("1")), ("PYTHONDONTWRITEBYTECODE", Set("1")),
        ],
        ..USUAL
    },
];

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
