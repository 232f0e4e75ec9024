//! Each sample list gets the verdict that `expected.tsv` gives it.

mod support;

use std::fs;

use hanoi_check::{Verdict, check};

#[test]
fn every_sample_gets_its_verdict() {
    let table = fs::read_to_string("tests/move-lists/expected.tsv").unwrap();
    assert_eq!(table.lines().count(), 56);
    for row in table.lines().skip(1) {
        let [file, arguments, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let words: Vec<&str> = arguments.split(' ').collect();
        let mut options = support::options(words[0].parse().unwrap());
        match words[1..] {
            [] => {}
            ["--to", peg] => options.to = peg.parse().ok(),
            ["--ignore-disks"] => options.ignore_disks = true,
            _ => panic!("{row}"),
        }
        let report = check(fs::File::open(format!("tests/move-lists/{file}")).unwrap(), &options);
        let verdict = match (report.verdict, report.place) {
            (Verdict::Illegal, Some((number, _))) => format!("illegal:{number}"),
            (verdict, _) => verdict.to_string(),
        };
        assert!(expected.split('|').any(|right| right == verdict), "{file}: {report}");
    }
}
