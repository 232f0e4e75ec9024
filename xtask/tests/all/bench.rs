//! The benchmark runs to its end. How fast anything is, is no matter for a test.

use hanoi_testing::skip;

use crate::support::xtask;
#[test]
#[ignore = "slow"]
fn every_race_and_every_technique_is_reported() {
    if !skip::can_run("recursive.cpp") || !skip::has_shell("the benchmark") {
        return;
    }
    let output = xtask("measure all --disks=10").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    let solvers = hanoi_solvers::SOLVERS.len();
    assert_eq!(text.matches("x ").count(), 6 + solvers, "{text}");
    assert_eq!(text.matches(" ns").count(), 3 * solvers, "{text}");
}
