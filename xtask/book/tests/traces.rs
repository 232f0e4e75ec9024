//! The boards mark the lines that really run, in that order. Python's `trace`, Node's inspector,
//! Java's debugger interface and gdb give the real order. The .NET SDK has no such tool.

use std::collections::BTreeSet;
use std::process::Command;

use hanoi_core::Disks;
use hanoi_run::{Limits, Program, TOOLCHAINS, Toolchain};
use hanoi_solvers::SOLVERS;
use hanoi_testing::skip;
use rayon::prelude::*;
use regex::Regex;
use xtask::source::Source;
use xtask::workspace::root;
use xtask::{listing, program};
use xtask_book::lines::find_all;
use xtask_book::steps::trace;

const TRACERS: &str = "xtask/book/tests/tracers";

/// The numbers of the lines that run with 3 disks. `None` if there is no tool for it.
fn real_lines(source: &Source, language: &Toolchain) -> Option<Vec<usize>> {
    let (file, lines) = (&source.file, source.text.lines().collect::<Vec<_>>());
    let numbers = |program: Program, pattern: &str| {
        let program = Program { directory: Some(root()), ..program };
        let run = program.run(&[], "", Limits { bytes: 1 << 26, ..Limits::BUILD }).unwrap();
        let (pattern, text) =
            (Regex::new(&format!("(?m){pattern}")).unwrap(), run.stdout + &run.stderr);
        let number = |found: regex::Captures| {
            let number: usize = found[1].parse().unwrap();
            // A tool that also quotes the line may be in another file.
            let is_ours = |quoted: regex::Match| lines.get(number - 1) == Some(&quoted.as_str());
            found.get(2).is_none_or(is_ours).then_some(number)
        };
        Some(pattern.captures_iter(&text).filter_map(number).collect())
    };
    match language.id {
        "csharp" => None,
        "python" => {
            let mut program = program::build(file, &[]).unwrap();
            program.argv.splice(1..1, ["-m", "trace", "--trace"].map(String::from));
            numbers(program, r"\.py\((\d+)\): (.*)$")
        }
        "javascript" => {
            numbers(Program::new("node", &[&format!("{TRACERS}/trace.cjs"), file]), r"^(\d+)$")
        }
        "java" => {
            let class_path_and_class = program::build(file, &[]).unwrap().argv;
            let [.., class_path, class] = &class_path_and_class[..] else { unreachable!() };
            let tracer = program::build(&format!("{TRACERS}/Trace.java"), &[]).unwrap();
            numbers(
                Program {
                    argv: [&tracer.argv[..], &[class_path.clone(), class.clone()]].concat(),
                    ..tracer
                },
                r"^(\d+)$",
            )
        }
        id => {
            if Command::new("gdb").arg("--version").output().is_err() {
                skip::skip(&format!("the marked lines of {file}"), "it needs gdb");
                return None;
            }
            let built =
                program::build(file, if id == "rust" { &["-g"] } else { &["-g", "-O0"] }).unwrap();
            // `next` stays out of the libraries, and the breakpoints take it into our own functions.
            let starts = (1..)
                .zip(&lines)
                .filter(|(_, line)| Regex::new(r"^\w.*\w\(").unwrap().is_match(line));
            let mut script: String =
                starts.map(|(number, _)| format!("break {}:{number}\n", source.name())).collect();
            script += "run > /dev/null\nwhile 1\nnext\nend\n";
            let commands = format!("{}.gdb", built.argv[0].replace("/program", ""));
            std::fs::write(&commands, script).unwrap();
            numbers(
                Program::new("gdb", &["-batch", "-nx", "-x", &commands, &built.argv[0]]),
                r"^(\d+)\t(.*)$",
            )
        }
    }
}

#[test]
#[ignore = "slow"]
fn between_two_moves_the_marked_lines_really_run_in_that_order() {
    let (root, tables) = (root(), find_all(&root()).unwrap());
    let in_each_language = |&solver| TOOLCHAINS.iter().map(move |language| (solver, language));
    let listings: Vec<_> = SOLVERS.iter().flat_map(in_each_language).collect();
    let faults = listings.par_iter().filter_map(|&(solver, language)| {
        let source =
            Source::read(&root, &listing::file(&root, solver.name, language).unwrap()).unwrap();
        let real = real_lines(&source, skip::can_run(&source.file).then_some(language)?)?;
        let first =
            source.text.lines().position(|line| line.ends_with("ANCHOR: solve")).unwrap() + 2;
        let is_at = |name: &str, line: usize| {
            tables[&source.file][name].contains(&line.wrapping_sub(first))
        };
        let events = trace(solver, Disks::new(3).unwrap()).unwrap().events;
        // A return goes back into a line that has started already, and a heading is not a statement.
        let events = events.iter().filter(|event| !event.says.starts_with("Return:"));
        let mut marks: Vec<&str> =
            events.filter_map(|it| it.line).filter(|&it| it != "function").collect();
        // Rust makes no instruction for `return;` or for an empty arm, so no debugger stops there.
        marks.retain(|it| language.id != "rust" || !["base-case", "empty-tower"].contains(it));

        // GCC goes back to a structured binding each time that one of its names is used.
        let (mut real, lines) = (real, source.text.lines().collect::<Vec<_>>());
        real.dedup_by(|line, before| line < before && lines[*line - 1].contains("auto ["));
        // A statement may take several steps.
        real.dedup_by(|one, other| is_at("move", *one) && is_at("move", *other));
        let turns =
            marks.split(|&name| name == "move").zip(real.split(|&line| is_at("move", line)));
        let moves = real.iter().filter(|&&line| is_at("move", line)).count();
        let mut faults: BTreeSet<String> =
            (moves != 7).then(|| format!("{moves} moves in {real:?}")).into_iter().collect();
        for (marks, real) in turns {
            let mut rest = real.iter();
            let missing = marks.iter().find(|name| !rest.any(|&line| is_at(name, line)));
            faults.extend(missing.map(|name| format!("[{name}] of {marks:?} is not in {real:?}")));
        }
        (!faults.is_empty()).then(|| format!("{}: {faults:#?}", source.file))
    });
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
