//! Each program in `programs.toml` gets its result, and nothing false is said about it.
//!
//! `recorded.json` has the evidence about each, so that no compiler is needed. To record it again:
//! `HANOI_RECORD=1 cargo test -p hanoi-grade --test samples -- --ignored`

use std::collections::BTreeMap;
use std::time::Duration;
use std::{env, fs};

use hanoi_check::Options;
use hanoi_core::{Board, Disks, Peg};
use hanoi_grade::{Grader, Submission};
use hanoi_judge::{Assignment, Case, Evidence, judge};
use hanoi_run::{Ending, Limits, Toolchain};
use hanoi_sandbox::Sandbox;
use hanoi_testing::Folder;
use hanoi_testing::skip::{can_run, has_sandbox};
use rayon::prelude::*;

const RECORDED: &str = "tests/samples/recorded.json";

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sample {
    why: String,
    call: Option<String>,
    counts: bool,
    disks: Option<Vec<u32>>,
    timeout: Option<u64>,
    result: String,
    /// With another version of its language, the evidence differs.
    depends_on_the_version: bool,
    says: Option<String>,
    never_says: Option<String>,
    files: BTreeMap<String, String>,
}

impl Sample {
    fn all() -> BTreeMap<String, Sample> {
        toml::from_str(include_str!("programs.toml")).unwrap()
    }

    fn assignment(&self) -> Assignment {
        let tower =
            |disks| Options::new(Board::new(Disks::new(disks).unwrap(), Peg::A), Some(Peg::C));
        let case = |disks| if self.counts { Case::count(disks) } else { Case::solve(tower(disks)) };
        let cases = self.disks.clone().unwrap_or(vec![1, 2, 3, 4]).into_iter().map(case);
        Assignment { call: self.call.clone(), ..Assignment::new(cases.collect()) }
    }

    fn run(&self) -> Evidence {
        let (work, scratch) = (Folder::new(), Folder::new());
        self.files.iter().for_each(|(name, text)| work.write(name, text));
        let sandbox = &Sandbox::new(scratch.path(), &[], Sandbox::NEWEST_LANDLOCK).unwrap();
        let limits = Limits {
            time: self.timeout.map_or(Limits::RUN.time, Duration::from_secs),
            ..Limits::RUN
        };
        Grader { assignment: &self.assignment(), limits, flags: &[], sandbox }
            .submission(&Submission::at(work.path()))
    }

    fn fault(&self, name: &str, evidence: &Evidence) -> Option<String> {
        let judgement = judge(&self.assignment(), evidence);
        let diagnosis =
            judgement.diagnosis.map_or(String::new(), |diagnosis| format!(" {diagnosis}"));
        let (result, said) = (format!("{}{diagnosis}", judgement.outcome), judgement.feedback());
        let is_right = result == self.result
            && self.says.as_ref().is_none_or(|words| said.contains(words))
            && self.never_says.as_ref().is_none_or(|words| !said.contains(words));
        (!is_right).then(|| format!("{name}: {}\n{result}\n{said}\n\n", self.why))
    }
}

#[test]
fn the_recorded_evidence_gives_each_result() {
    let recorded: BTreeMap<String, Evidence> =
        serde_json::from_str(&fs::read_to_string(RECORDED).unwrap()).unwrap();
    let faults: String = Sample::all()
        .iter()
        .filter_map(|(name, sample)| sample.fault(name, &recorded[name]))
        .collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
#[ignore = "slow"]
fn the_real_programs_give_the_same_results() {
    let mut samples = Sample::all();
    samples.retain(|_, sample| {
        sample.files.keys().all(|file| Toolchain::of(file).is_none() || can_run(file))
    });
    if !has_sandbox("the samples") {
        return;
    }
    let seen: BTreeMap<&String, Evidence> =
        samples.par_iter().map(|(name, sample)| (name, sample.run())).collect();
    if env::var_os("HANOI_RECORD").is_some() {
        let line = |(name, evidence): (&&String, &Evidence)| {
            format!("{name:?}: {}", serde_json::to_string(&shortened(evidence.clone())).unwrap())
        };
        fs::write(
            RECORDED,
            format!("{{\n{}\n}}\n", seen.iter().map(line).collect::<Vec<_>>().join(",\n")),
        )
        .unwrap();
    }
    let lasting = samples.iter().filter(|(_, sample)| !sample.depends_on_the_version);
    let faults: String =
        lasting.filter_map(|(name, sample)| sample.fault(name, &seen[name])).collect();
    assert!(faults.is_empty(), "{faults}");
}

/// With only the start of each text that has no end, and with no temporary path.
fn shortened(mut evidence: Evidence) -> Evidence {
    let start = |text: &str| text.split_inclusive('\n').take(40).collect();
    for runs in [&mut evidence.program].into_iter().chain(&mut evidence.without_call).flatten() {
        let has_no_path = |line: &&str| !line.contains(env::temp_dir().to_str().unwrap());
        runs.warnings = runs.warnings.split_inclusive('\n').filter(has_no_path).collect();
        let attempts = runs
            .attempts
            .iter_mut()
            .flat_map(|attempt| [&mut attempt.run].into_iter().chain(&mut attempt.in_a_terminal));
        for run in attempts.chain(&mut runs.typing) {
            run.stderr = start(&run.stderr);
            if matches!(run.ending, Ending::TooMuchOutput(_)) {
                run.stdout = start(&run.stdout);
            }
        }
    }
    evidence
}
