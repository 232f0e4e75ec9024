//! The command and what it writes into: pipes, files and a full disk.

mod support;

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use hanoi_solvers::SOLVERS;
use support::{hanoi, stdout};

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let streaming = SOLVERS.iter().filter(|solver| solver.max_disks == 64);
    let forms = streaming.map(|solver| format!("--solver {}", solver.name));
    for form in forms.chain(["", "--boards", "--format jsonl"].map(String::from)) {
        let mut command = hanoi(&format!("solve 64 {form}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(10).count(), 10);
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{form}: {output:?}");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    for (line, status) in [("check 3", 1), ("grade Cargo.toml", 2), ("count 3", 0)] {
        let (_, closed) = std::io::pipe().unwrap();
        let output = hanoi(line).stdin(Stdio::null()).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), vec![]), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let commands = "solve,solve --solver recursive,count 3,board 3,draw tree 3,trace,compare";
    for line in commands.split(',').chain(["completions zsh"]) {
        let full = || std::fs::File::create("/dev/full").unwrap();
        let output = hanoi(line).stdout(full()).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"), "{line}");
        assert_eq!(hanoi(line).stdout(full()).stderr(full()).status().unwrap().code(), Some(1));
    }
}

#[test]
fn a_huge_file_is_refused_unless_take_asks_for_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let into_file = |line| hanoi(line).stdout(file.reopen().unwrap()).output().unwrap();
    for (line, size) in [
        ("solve 31", "about 52 GB"),
        ("solve 31 --format csv", "about 37 GB"),
        ("trace 28", "about 62 GB"),
        ("solve 30 --boards", "GB; if that is what you want"),
    ] {
        let output = into_file(line);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(size), "{output:?}");
    }
    assert_eq!(std::fs::read(&file).unwrap(), b"");
    assert!(into_file("solve 64 --take 20000").status.success());
    let expected = stdout("solve 64 --take 20000 --solver recursive");
    assert!(std::fs::read_to_string(&file).unwrap() == expected);
}

/// The last megabyte is still in the pipe, as pages of the writer's memory, when the writer ends.
#[cfg(target_os = "linux")]
#[test]
fn a_slow_reader_that_outlives_the_writer_gets_the_right_text() {
    use std::io::Read;

    let expected = stdout("solve 17 --solver recursive");
    let mut child = hanoi("solve 17").stdout(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdout.take().unwrap();
    let mut text = Vec::new();
    while child.try_wait().unwrap().is_none() {
        pipe.by_ref().take(20_000).read_to_end(&mut text).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success());
    // Another process gets the chance to reuse any page that was really freed.
    assert_ne!(stdout("solve 17 --from C --to B"), expected);
    pipe.read_to_end(&mut text).unwrap();
    assert!(text == expected.as_bytes());
}
