//! What stops a program here, but is not its author's fault or not ours to judge. The causes that
//! stop a build or a run are worded to follow "It cannot be run here:".

use hanoi_run::{Ending, Run};

use crate::diagnosis::Diagnosis;
use crate::files::{File, find};
use crate::languages::{is_compact_java, rules};

/// `said` is what the compiler said.
pub fn to_building(files: &[File], main: &File, said: &str) -> Option<String> {
    let toolchain = main.toolchain?;
    let too_old = toolchain
        .version()
        .err()
        .map(|why| format!("it may need a newer version than this computer has. Here, {why}"));
    let is_before_25 = toolchain.installed().is_ok_and(|version| version.major() < 25);
    let is_compact = main.language() == "java" && is_before_25 && is_compact_java(main);
    in_messages(main, said)
        .or_else(|| window(files, main).filter(|_| main.language() == "csharp"))
        .or(is_compact.then(|| "it has methods outside a class, which needs Java 25".to_owned()))
        .or(too_old)
}

/// `errors` is the standard error of a run that has failed.
pub fn to_running(files: &[File], main: &File, errors: &str) -> Option<String> {
    let is_own_error = find(r"RecursionError|StackOverflow|call stack size", errors).is_some();
    window(files, main).filter(|_| !is_own_error).or_else(|| in_messages(main, errors))
}

/// Why the output of a run may end before the answer does.
pub fn to_finishing(run: &Run) -> Option<(Diagnosis, &'static str)> {
    // It may wait before its first move, or after each one.
    if run.ending == Ending::Waiting {
        let why = "the program waits for more input than it is given";
        return Some((Diagnosis::CannotRunHere, why));
    }
    let why = "Node.js prints only 100 items of an array, so the last moves cannot be read";
    find(r"\.\.\. \d+ more items?", &run.stdout).map(|_| (Diagnosis::Unreadable, why))
}

/// Whether the compiler points at a line, as in `main.c:3:5` or `Program.cs(3,5)`.
pub fn names_a_line(said: &str) -> bool {
    find(r#"\.(rs|c|cc|cxx|cpp|h|java|[cm]?js):\d+|\.cs\(\d+|\.py", line"#, said).is_some()
}

fn window(files: &[File], main: &File) -> Option<String> {
    let opens_one = |file: &File| {
        file.language() == main.language() && find(rules(main).window, &file.code()).is_some()
    };
    files
        .iter()
        .any(opens_one)
        .then(|| "it needs a window, and programs are graded with no screen".to_owned())
}

fn in_messages(main: &File, said: &str) -> Option<String> {
    const PYTHON_2: &str =
        "Missing parentheses in call to|name '(raw_input|xrange|unicode)' is not defined";
    const JAVA_25: &str = "Main method (not found|is not static) in class";
    if let Some(name) = find(rules(main).missing, said) {
        Some(format!("it needs {name}, which is neither installed nor in the submission"))
    } else if find(PYTHON_2, said).is_some() {
        Some("it seems to be written in Python 2, and this is Python 3".to_owned())
    } else {
        find(JAVA_25, said).map(|_| "a main method of this form needs Java 25".to_owned())
    }
}
