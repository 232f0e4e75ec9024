//! Every command that a page shows with its output prints just that. docs/architecture.md says
//! how such a block is written.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use hanoi_run::{Limits, TOOLCHAINS, Toolchain};
use hanoi_testing::{folder_with, skip};
use rayon::prelude::*;
use regex::Regex;
use tempfile::TempDir;
use xtask::workspace::root;
use xtask_book::generate::{overflow, pages};
use xtask_book::page::{Block, Page};

/// `...` on a line of its own stands for any lines, and within a line for any text.
fn matches(shown: &str, printed: &str) -> bool {
    let line = |line: &str| match line {
        "..." => "(.*\n)*".to_owned(),
        _ => regex::escape(line).replace(r"\.\.\.", ".*") + " *\n",
    };
    let pattern: String = shown.lines().map(line).collect();
    Regex::new(&format!("^{pattern}\n*$")).unwrap().is_match(printed)
}

#[test]
fn only_dots_are_a_wildcard() {
    assert!(matches("a\n...\nd ... f\n", "a\nb\nc\nd e f\n"));
    for printed in ["", "a\n", "a.\nb\nc\n", "ax\nb\n", "z\na.\nb\n"] {
        assert!(!matches("a.\nb\n", printed), "{printed:?}");
    }
}

fn can_run(block: &Block, page: &str) -> bool {
    let has = |tag: &str| block.tags.iter().any(|word| word == tag);
    let commands = block.text.lines().filter_map(|line| line.strip_prefix("$ "));
    let called = commands.flat_map(|command| command.split(' ')).filter_map(Toolchain::providing);
    let tagged = TOOLCHAINS.iter().filter(|language| has(language.id) || has("all"));
    let what = format!("a command in {page}");
    called.chain(tagged).all(|t| t.version().inspect_err(|why| skip::skip(&what, why)).is_ok())
        && (!block.text.contains("-fsanitize")
            || overflow::why_no_sanitizer().inspect(|why| skip::skip(&what, why)).is_none())
        && (!block.text.contains("hanoi grade ") || skip::has_sandbox(&what))
}

fn is_for_cargo(variable: &str) -> bool {
    ["CARGO_", "RUSTC", "RUSTFLAGS"].iter().any(|start| variable.starts_with(start))
        && !variable.starts_with("CARGO_TERM_")
}

fn copy(from: &Path, to: &Path) {
    assert!(Command::new("cp").arg("-R").args([from, to]).status().unwrap().success());
}

/// Runs a page's commands in a new folder that holds the programs that it shows whole. So a command
/// under a mere excerpt fails, as it would for a reader.
fn faults(page: &Page, hanoi: &Path) -> Vec<String> {
    let name = &page.path;
    let whole = page.shown().iter().filter(|shown| shown.anchor.is_none());
    let folder = folder_with(name, whole.map(|it| (&*it.source.file, it.source.whole())));
    fs::create_dir(folder.join("docs")).unwrap();
    copy(&root().join("docs/class"), &folder.join("docs"));
    let tools = folder.join(".bin");
    fs::create_dir(&tools).unwrap();
    fs::hard_link(hanoi, tools.join("hanoi")).unwrap();
    let usual = env::var_os("PATH").unwrap();
    let path = &env::join_paths([tools].into_iter().chain(env::split_paths(&usual))).unwrap();
    let mut faults = Vec::new();
    for block in page.blocks().iter().filter(|b| b.tags[0] == "console" && can_run(b, name)) {
        assert!(block.text.starts_with("$ "), "{name}: output with no command");
        for entry in block.text[2..].split("\n$ ") {
            let (command, shown) = entry.split_once('\n').unwrap_or((entry, ""));
            let mut shell = hanoi_run::command("sh");
            shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(&folder);
            // With other settings, cargo would build everything again.
            shell.envs(env::vars_os().filter(|(name, _)| is_for_cargo(&name.to_string_lossy())));
            shell.env("CARGO_TERM_QUIET", "true").env("PATH", path);
            shell.env("HANOI_EXERCISES_IN", &folder);
            let patient = Limits { time: 5 * Limits::BUILD.time, ..Limits::BUILD };
            let run = hanoi_run::run(shell, hanoi_run::Input::Closed(""), patient).unwrap();
            if !matches(shown, &run.stdout) || (shown.is_empty() && !run.succeeded()) {
                faults.push(format!(
                    "{name}: $ {command}\n{shown}\n--- but it printed:\n{}",
                    run.stdout
                ));
            }
        }
    }
    faults
}

#[test]
#[ignore = "slow"]
fn every_command_prints_what_its_page_shows() {
    if !skip::has_shell("the commands in the docs") {
        return;
    }
    let root = root();
    fs::create_dir_all(root.join("target")).unwrap();
    // Each page gets a hard link to it, and cargo's own folder may be on another disk.
    let folder = TempDir::new_in(root.join("target")).unwrap();
    let hanoi = folder.path().join("hanoi");
    copy(&xtask::cargo::build_hanoi("dev").unwrap(), &hanoi);
    let pages: Vec<Page> =
        pages::all(&root).iter().map(|page| Page::read(&root, page).unwrap()).collect();
    // cargo puts a program in its place anew for each run, so those runs must not overlap.
    let (with_cargo, without): (Vec<_>, Vec<_>) =
        pages.iter().partition(|page| page.markdown.contains("$ cargo "));
    let (one, other): (Vec<_>, Vec<_>) = rayon::join(
        || with_cargo.iter().flat_map(|page| faults(page, &hanoi)).collect(),
        || without.par_iter().flat_map(|page| faults(page, &hanoi)).collect(),
    );
    assert!(one.is_empty() && other.is_empty(), "{}", [one, other].concat().join("\n"));
}
