//! Every listing keeps the rules that docs/architecture.md gives for a listing.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use hanoi_core::Disks;
use hanoi_run::{Ending, Limits, Program, TOOLCHAINS};
use hanoi_solvers::COUNTER;
use rayon::prelude::*;
use xtask::listing::{CHECKED, Listing, find_all, techniques};
use xtask::program;
use xtask::source::Source;
use xtask::workspace::{entries, root};

use crate::support::{Outcome, xtask};
use hanoi_testing::folder_with;
use hanoi_testing::skip::can_run;

fn for_each_listing(test: impl Fn(&Listing, &Program) + Sync) {
    find_all().unwrap().par_iter().filter(|listing| can_run(&listing.file)).for_each(|listing| {
        test(listing, &program::build(&listing.file, &[]).unwrap());
    });
}

fn right_output(listing: &Listing, disks: u32) -> String {
    Outcome::of(&mut xtask(&format!("run-crate {} {disks}", listing.technique))).stdout
}

/// The limit that a listing names when it refuses a count.
fn stated_limit(program: &Program) -> u32 {
    let refusal = program.run(&["-1"], "", Limits::RUN).unwrap().stderr;
    refusal.split(' ').nth(3).unwrap().parse().unwrap()
}

/// The command in docs/commands.md tries the other numbers of disks, and is tested with its page.
#[test]
fn every_technique_is_in_every_language_and_all_agree() {
    let outcome = Outcome::of(&mut xtask("compare --disks 10 --format json"));
    outcome.assert(0, &[]);
    let json: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
    let cells = json["cells"].as_array().unwrap();
    for technique in techniques() {
        for language in TOOLCHAINS {
            let here = |cell: &&serde_json::Value| {
                cell["technique"] == technique && cell["language"] == language.id
            };
            let cell = cells.iter().find(here).expect(technique);
            assert_eq!(cell["status"], if language.version().is_ok() { "ok" } else { "skipped" });
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_default_is_three_disks() {
    for_each_listing(|listing, program| {
        assert_eq!(
            program::output(program, &[], Limits::RUN),
            Ok(right_output(listing, 3)),
            "{}",
            listing.file
        );
    });
}

#[test]
#[ignore = "slow"]
fn a_bad_count_gets_one_line_on_standard_error() {
    for_each_listing(|listing, program| {
        let limit = stated_limit(program);
        let (too_many, message) = ((limit + 1).to_string(), format!("Give 0 to {limit} disks.\n"));
        for count in
            ["-1", "2.5", "3x", "three", "", "4294967299", "99999999999999999999", &too_many]
        {
            let run = program.run(&[count], "", Limits::RUN).unwrap();
            let refused = run.ending == Ending::Exited(1);
            let one_line = run.stdout.is_empty() && run.stderr == message;
            assert!(refused && one_line, "{} {count:?}: {run:?}", listing.file);
        }
    });
}

#[test]
#[ignore = "slow"]
fn every_listing_works_at_the_limit_that_it_states() {
    for_each_listing(|listing, program| {
        let limit = stated_limit(program);
        if listing.name() == Some(CHECKED) {
            // What it prints for 64 disks depends on the language, and `compare` checks that.
            assert_eq!(limit, 64, "{}", listing.file);
            return;
        }
        if listing.technique == COUNTER {
            let patient = Limits { time: Limits::BUILD.time, ..Limits::RUN };
            let printed = program::output(program, &[&limit.to_string()], patient).unwrap();
            assert!(
                printed == format!("{}\n", hanoi_const_count::big_count(limit)),
                "{}",
                listing.file
            );
            return;
        }
        assert!(limit == 64 || listing.technique == "recording", "{}", listing.file);
        for disks in [limit - 1, limit] {
            let mut command = program.command();
            let mut child = command.arg(disks.to_string()).stdout(Stdio::piped()).spawn().unwrap();
            let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
            let printed: Vec<String> = lines.take(600).map(Result::unwrap).collect();
            child.kill().unwrap();
            child.wait().unwrap();
            let moves = hanoi_bit_trick::moves(Disks::new(disks).unwrap()).take(600);
            assert!(printed.into_iter().eq(moves.map(|m| m.to_string())), "{}", listing.file);
        }
    });
}

#[test]
#[ignore = "slow"]
fn the_commands_at_the_top_of_a_listing_run_it() {
    for_each_listing(|listing, _| {
        let source = Source::read(&root(), &listing.file).unwrap();
        let folder = folder_with(&listing.file, [(&*source.file, source.whole())]);
        let mut printed = String::new();
        for command in source.commands() {
            let argv: Vec<&str> = command.split(' ').collect();
            let program = match argv[0] {
                "python3" if cfg!(windows) => "python".into(),
                built if built.starts_with("./") => folder.join(built),
                command => command.into(),
            };
            let outcome =
                Outcome::of(hanoi_run::command(program).args(&argv[1..]).current_dir(&folder));
            outcome.assert(0, &[]);
            printed = outcome.stdout;
        }
        assert_eq!(printed, right_output(listing, 3), "{}", listing.file);
    });
}

/// With no such option, rustc reads the Rust of 2015.
#[test]
fn every_rustc_command_on_a_page_selects_the_edition() {
    for page in entries(&root(), "docs").unwrap().iter().filter(|file| file.ends_with(".md")) {
        for line in Source::read(&root(), page).unwrap().text.lines() {
            let is_command = line.trim_start_matches(['$', '/', ' ']).starts_with("rustc ");
            assert!(!is_command || line.contains("--edition 2024"), "{page}: {line}");
        }
    }
}
