//! `hanoi grade` on submissions as course sites deliver them. The README's test grades a whole class.

use std::fs;

use hanoi_testing::root;

use crate::support::hanoi;
use hanoi_testing::skip::can_run;
use hanoi_testing::{Folder, Outcome};

fn grade(class: &Folder, arguments: &[&str]) -> Outcome {
    Outcome::of(&mut hanoi(
        class,
        &[&["grade", "--disks", "2", "--disks", "3"], arguments].concat(),
    ))
}

fn text(file: &str) -> String {
    fs::read_to_string(root().join(file)).unwrap()
}

fn right_program() -> String {
    text("docs/class/student-08.rs")
}

#[test]
fn names_stay_text_and_litter_is_left_out() {
    let class = Folder::new();
    let names = ["=SUM(1,2).rs", "Zoe\u{308} Núñez/my work/main.RS", "__MACOSX/._a.rs"];
    names.iter().for_each(|name| class.write(name, &right_program()));
    class.write("Zoe\u{308} Núñez/__MACOSX/._main.rs", "\0\x05");
    class.write("Zoe\u{308} Núñez/build/CMakeFiles/CMakeCCompilerId.c", "int main() {}");
    let outcome = grade(
        &class,
        &[names[0], "Zoe\u{308} Núñez", "__MACOSX", "--format=csv", "--feedback=out"],
    );
    outcome
        .assert(0, &["\n\"./=SUM(1,2).rs\",rust,passed,,2,2\nZoe\u{308} Núñez,rust,passed,,2,2\n"]);
    assert!(class.path().join("out/SUM_1_2_.rs.txt").is_file());
}

#[test]
fn no_part_of_a_name_becomes_a_formula() {
    let names = ["a;=1+1;.py", "＝1+1.py", "b; \"@c", "d;e=f"];
    let rows = ["\na;./=1+1;.py,", "\n./＝1+1.py,", "\n\"b;./ \"\"@c\",", "\nd;e=f,"];
    grade(&Folder::new(), &[&names[..], &["--format=csv"]].concat()).assert(2, &rows);
}

#[test]
fn what_is_no_single_program_gets_advice_and_stops_nothing() {
    let class = Folder::new();
    for name in ["a.zip", "class/one.rs", "class/two.rs"] {
        class.write(name, &right_program());
    }
    let advice = [
        "Unpack each one",
        "hanoi grade class/*",
        "missing.py does not exist",
        "1 passed, 3 review\nFor review: 2 no-program, 1 several-programs\n",
    ];
    grade(&class, &["a.zip", "class", "missing.py", "class/one.rs"]).assert(2, &advice);
    grade(&class, &["class", "--feedback", "class/out"]).assert(2, &["would change a submission"]);
    grade(&class, &["--", "./no-such-command"]).assert(2, &["no-toolchain"]);
    Outcome::of(hanoi(&class, &["grade", "class/one.rs"]).env("PATH", ""))
        .assert(2, &["no-toolchain"]);
    Outcome::of(&mut hanoi(&class, &["check", "3", "class/one.rs"]))
        .assert(2, &["unreadable: it is a program", "hanoi grade"]);
}

#[test]
fn a_program_changes_only_its_copy_and_sees_no_secret() {
    let class = Folder::new();
    let mischief = r#"fn main() { std::fs::write("main.rs", "").unwrap(); assert!(std::env::var("SECRET").is_err());"#;
    let program = right_program().replace("fn main() {", mischief);
    class.write("main.rs", &program);
    class.write(".github/workflows/grade.yml", "");
    Outcome::of(hanoi(&class, &["grade", "."]).env("SECRET", "1")).assert(0, &["passed"]);
    assert_eq!(fs::read_to_string(class.path().join("main.rs")).unwrap(), program);
}

#[test]
fn output_stays_text_and_a_compiler_is_quoted_whole() {
    let class = Folder::new();
    class.write("clear.rs", r#"fn main() { panic!("\x1b[2J") }"#);
    grade(&class, &["clear.rs"]).assert(2, &["crashes", r"\u{1b}[2J"]);
    class.write("many.rs", &format!("fn main() {{\n{}}}", "missing();\n".repeat(30)));
    grade(&class, &["many.rs"]).assert(2, &["does-not-compile", "due to 30 previous errors"]);
}

#[test]
fn a_count_is_graded_in_each_format() {
    let class = Folder::new();
    let count =
        r#"fn main() { println!("{}", if std::env::args().any(|n| n == "2") { 3 } else { 5 }) }"#;
    class.write("count.rs", count);
    let json = |format| {
        let outcome = grade(&class, &["count.rs", "--task=count", format]);
        outcome.assert(1, &[]);
        serde_json::from_str::<serde_json::Value>(&outcome.stdout).unwrap()
    };
    let (row, results) = (json("--format=json"), json("--format=gradescope"));
    assert_eq!([&row["diagnosis"], &row["cases"][0]["result"]], ["wrong-count", "passed"]);
    assert_eq!(
        [&results["score"], &results["tests"][1]["score"], &results["tests"][1]["max_score"]],
        [1, 0, 1]
    );
}

#[test]
fn java_may_be_nested_and_saved_in_an_old_encoding() {
    if can_run("a.java") {
        let class = Folder::new();
        let file = "work/src/homework/doe_123_Towers-1.java";
        class.write(file, "");
        let latin_1: Vec<u8> =
            text("docs/class/student-05.java").chars().map(|c| c as u8).collect();
        fs::write(class.path().join(file), latin_1).unwrap();
        grade(&class, &["work"]).assert(0, &["passed"]);
    }
}

#[test]
fn a_last_question_is_no_fault_but_a_first_one_needs_an_answer() {
    if can_run("a.py") {
        let (class, right) = (Folder::new(), text("docs/class/student-01.py"));
        class.write("last.py", &format!("{right}input('Press Enter')"));
        grade(&class, &["last.py"]).assert(0, &["passed"]);
        class.write("first.py", &format!("input('Your name? ')\n{right}"));
        grade(&class, &["first.py"]).assert(2, &["waits-for-input", "--input"]);
        grade(&class, &["first.py", "--input", r"Kim\n{n}"]).assert(0, &["passed"]);
        class.write("spare.py", &right.replace("to {goal}", "to {spare}"));
        grade(&class, &["spare.py", "--disks=1"]).assert(1, &["(illegal)"]);
    }
}

/// Each solver with one line of its classic mistake. They ask for their input, and name no disks.
#[test]
fn each_other_puzzle_is_graded() {
    const GATHER: &str = "
def gather(n, to):
    if n > 0:
        start = pegs[n - 1]
        if start != to:
            gather(n - 1, min(set('ABC') - {start, to}))
            print(start, '->', to)
            pegs[n - 1] = to
        gather(n - 1, to)
pegs = list(input('Position? '))
gather(len(pegs), 'C')";
    const ADJACENT: &str = "
def across(n, a, c):
    if n > 0:
        across(n - 1, a, c); print(a, 2); across(n - 1, c, a); print(2, c); across(n - 1, a, c)
across(int(input()), 1, 3)";
    const CYCLIC: &str = "
def step(p): print('ABC'[p % 3], 'to', 'ABC'[(p + 1) % 3])
def one(n, p):
    if n > 0: two(n - 1, p); step(p); two(n - 1, p + 2)
def two(n, p):
    if n > 0: two(n - 1, p); step(p); one(n - 1, p + 2); step(p + 1); two(n - 1, p)
two(int(input('Disks: ')), 0)";
    if !can_run("a.py") {
        return;
    }
    let class = Folder::new();
    for (task, right, line, mistake, message) in [
        ("any-position", GATHER, "start != to", "True", "the same peg"),
        (
            "adjacent",
            ADJACENT,
            "print(a, 2)",
            "print(a, c)",
            "adjacent rule forbids a move from 1 to 3",
        ),
        (
            "cyclic",
            CYCLIC,
            "two(int(input('Disks: ')), 0)",
            "n = int(input()); one(n, 0); one(n, 1)",
            "a shorter way",
        ),
    ] {
        let grade = || Outcome::of(&mut hanoi(&class, &["grade", "mine.py", "--task", task]));
        class.write("mine.py", right);
        grade().assert(0, &["passed"]);
        class.write("mine.py", &right.replace(line, mistake));
        grade().assert(1, &[message]);
    }
}
