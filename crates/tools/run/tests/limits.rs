//! Each limit stops a program, and no process of it is left. The programs are shell commands.
#![cfg(unix)]

use std::time::Duration;
use std::{fs, thread};

use hanoi_run::{Ending, Limits, Program, Run};

const SECOND: Limits = Limits { time: Duration::from_secs(1), ..Limits::RUN };

fn sh(script: &str, limits: Limits) -> Run {
    Program::new("sh", &["-c", script]).run(&[], "typed\n", limits).unwrap()
}

#[test]
fn a_program_gets_its_input_and_none_of_the_callers_variables() {
    let run = sh("cat; echo \"${CARGO_PKG_NAME:-unset}\" >&2", Limits::RUN);
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("typed\n", "unset\n"));
}

#[test]
fn working_and_sleeping_both_count_as_time() {
    for script in ["echo so far; while :; do :; done", "echo so far; sleep 15"] {
        let run = sh(script, SECOND);
        assert_eq!((run.ending, run.stdout.as_str()), (Ending::TimedOut(SECOND.time), "so far\n"));
    }
}

#[test]
fn with_open_input_a_run_ends_when_the_program_waits() {
    let command = Program::new("sh", &["-c", "read a; echo $a; read b; echo never"]).command();
    let run = hanoi_run::run(command, hanoi_run::Input::Open("typed\n"), Limits::RUN).unwrap();
    assert_eq!((run.ending, run.stdout.as_str()), (Ending::Waiting, "typed\n"));
}

#[test]
fn output_is_limited_on_both_streams() {
    for script in ["yes", "yes >&2"] {
        assert_eq!(sh(script, Limits::RUN).ending, Ending::TooMuchOutput(1 << 20));
    }
}

#[test]
fn the_memory_of_a_child_counts() {
    let script = "awk 'BEGIN { s = \"x\"; for (i = 0; i < 27; i++) s = s s; while (1); }'; true";
    assert_eq!(
        sh(script, Limits { megabytes: 50, ..Limits::RUN }).ending,
        Ending::TooMuchMemory(50)
    );
}

#[test]
fn no_child_outlives_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let limits = Limits { time: Duration::from_millis(300), ..Limits::RUN };
    let late = format!("sleep 2; touch '{}/late'", folder.path().display());
    assert!(sh(&format!("({late}) &"), limits).succeeded());
    assert!(!sh(&format!("({late}) & wait"), limits).succeeded());
    if cfg!(target_os = "linux") {
        assert!(!sh(&format!("setsid sh -c \"{late}\" & wait"), limits).succeeded());
    }
    thread::sleep(Duration::from_millis(2500));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

/// Two programs want a tenth of a second, and share their processor with 30 busy loops. The second
/// is this test again, which then works in a thread while its first thread sleeps, as Java does.
#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_processor_does_not_count_as_time() {
    if std::env::var_os("WORK_IN_A_THREAD").is_some() {
        let ticks =
            |stat: String| stat.split(' ').skip(13).take(2).flat_map(str::parse::<u32>).sum();
        let work = move || while 10u32 > ticks(fs::read_to_string("/proc/self/stat").unwrap()) {};
        return thread::spawn(work).join().unwrap();
    }
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split("Cpus_allowed_list:").nth(1).unwrap().trim();
    let core = allowed.split(|c: char| !c.is_ascii_digit()).next().unwrap();
    let pinned = |script: &str| Program::new("taskset", &["-c", core, "sh", "-c", script]);
    let busy = pinned("while kill -0 $PPID; do :; done");
    // Each has its own session, as a run has, so that the scheduler treats them alike.
    let start = |_| hanoi_run::command("setsid").args(&busy.argv).spawn().unwrap();
    let loops: Vec<_> = (0..30).map(start).collect();
    let work = "until [ $(cut -d' ' -f14 /proc/$$/stat) -ge 10 ]; do i=0; \
                while [ $i -lt 20000 ]; do i=$((i + 1)); done; done";
    let myself = std::env::current_exe().unwrap();
    let again = format!("WORK_IN_A_THREAD=1 '{}' waiting_for_a_processor", myself.display());
    let runs = thread::scope(|scope| {
        let run = |script| scope.spawn(move || pinned(script).run(&[], "", SECOND).unwrap());
        [work, &again].map(run).map(|thread| thread.join().unwrap())
    });
    for mut busy in loops {
        busy.kill().unwrap();
        busy.wait().unwrap();
    }
    assert!(runs.iter().all(Run::succeeded) && runs[1].stdout.contains("1 passed"), "{runs:?}");
}
