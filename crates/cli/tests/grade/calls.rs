//! `hanoi grade --call`

use crate::support::{C, CSHARP, JAVA, JAVASCRIPT, PYTHON, RUST, assert_grade};

const CALL: &str = "hanoi(n, 'A', 'C', 'B')";

#[track_caller]
fn passes(name: &str, source: &str, call: &str) {
    assert_grade(&[(name, source)], &["--call", call], 0, &["passed, 2 of 2"]);
}

#[track_caller]
fn does_not_fit(name: &str, source: &str, call: &str, message: &str) {
    assert_grade(&[(name, source)], &["--call", call], 2, &["call-does-not-fit", call, message]);
}

#[test]
fn python_hides_its_top_level_code_and_gets_past_its_questions() {
    passes(
        "a.py",
        &format!("{PYTHON}hanoi(4, 'A', 'C', 'B')\nif __name__ == '__main__':\n    while 1: pass"),
        CALL,
    );
    let asks = "import sys\nprint('Hi')\nwhile True:\n    try:\n        n = int(input())\n        break\n    except:\n        pass\nsys.exit(sys.argv[1])\n";
    passes("a.py", &format!("{asks}{PYTHON}"), &format!("{CALL};"));
    does_not_fit("a.py", PYTHON, "hanoi(n)", "missing 3 required");
    let own_error = PYTHON.replace("print", "prnt");
    assert_grade(&[("a.py", &own_error)], &["--call", CALL], 2, &["crashes", "a.py\", line 4"]);
    let package = format!(
        "from no_such_package import show as print2\n{}",
        PYTHON.replace("print", "print2")
    );
    assert_grade(
        &[("a.py", &package)],
        &["--call", CALL],
        2,
        &["No module named 'no_such_package'"],
    );
}

#[test]
fn a_program_that_is_right_without_the_call_is_not_failed_for_it() {
    let main =
        "if __name__ == '__main__':\n    say = print\n    hanoi(int(input()), 'A', 'C', 'B')";
    let needs_main = format!("{}{main}", PYTHON.replace("print", "say"));
    does_not_fit("a.py", &needs_main, CALL, "NameError");
    does_not_fit(
        "a.py",
        &format!("{PYTHON}{main}"),
        "hanoi(n, 'A', 'B', 'C')",
        "Without the call, the program is right",
    );
}

#[test]
fn a_returned_list_is_judged_as_the_call_prints_it() {
    let plan = "def plan(k, a=1, c=3, b=2):\n    return plan(k - 1, a, b, c) + [(a, c)] + plan(k - 1, b, c, a) if k else []\n";
    passes("a.py", plan, "print(plan(n))");
    assert_grade(&[("a.py", plan)], &[], 2, &["no-answer", "--call 'hanoi(n, "]);
    assert_grade(&[("a.py", plan)], &["--call", "plan(n)"], 2, &["--call must print it"]);
    let kept = "def plan(k, a=1, c=3, b=2, moves=[]):\n    if k: plan(k - 1, a, b, c); moves.append((a, c)); plan(k - 1, b, c, a)\n    return moves\n";
    passes("a.py", kept, "print(plan(n))");
    assert_grade(&[("a.py", kept)], &["--call", "plan(2); print(plan(n))"], 1, &["failed"]);
}

#[test]
#[ignore = "slow"]
fn a_function_that_prints_does_not_pass_a_call_that_prints_what_it_returns() {
    let python = format!("{PYTHON}    return []\n");
    let javascript = JAVASCRIPT.replace("return;", "return [];").replace("\n};", "return []; };");
    let java = format!(
        "class A {{ {} }}",
        JAVA.replace("void", "String")
            .replace("return;", "return \"\";")
            .replace("\n}", "return \"\"; }")
    );
    let c = C
        .replace("void", "char *")
        .replace("return;", "return \"\";")
        .replace("\n}", "return \"\"; }");
    let csharp = CSHARP
        .replace("void", "string")
        .replace("return;", "return \"\";")
        .replace("\n}", "return \"\"; }");
    let programs = [
        ("a.py", python, "for move in CALL: print(move)"),
        ("a.js", javascript, "CALL.forEach((move) => console.log(move))"),
        ("A.java", java, "System.out.println(CALL)"),
        ("a.c", c.clone(), r#"printf("%s", CALL)"#),
        ("a.cpp", c.replace("char *", "const char *"), "std::cout << CALL"),
        ("a.rs", RUST.to_owned(), r#"println!("{:?}", CALL)"#),
        ("a.cs", csharp, "Console.WriteLine(CALL)"),
    ];
    for (file, source, call) in programs {
        does_not_fit(file, &source, &call.replace("CALL", CALL), "The function prints its answer");
    }
    passes("a.py", PYTHON, &format!("{CALL}; print('Done')"));
    let both = "def count(n):\n    print(2 ** n - 1)\n    return 2 ** n - 1";
    assert_grade(&[("a.py", both)], &["--task=count", "--call=print(count(n))"], 0, &["passed"]);
}

#[test]
fn other_pegs_and_other_tasks() {
    let flags = ["--call", "hanoi(n, 'B', 'A', 'C')", "--from=B", "--to=A"];
    assert_grade(&[("a.py", PYTHON)], &flags, 0, &["passed"]);
    assert_grade(&[("a.py", PYTHON)], &["--from=C"], 2, &["error:"]);
    let count = "fn count(k: u32) -> u64 { (1 << k) - 1 }";
    assert_grade(
        &[("a.rs", count)],
        &["--task=count", r#"--call=println!("{}", count(n))"#],
        0,
        &["passed"],
    );
    let gather = "def gather(pegs, k, to):
    if k:
        if pegs[k - 1] != to:
            gather(pegs, k - 1, min(set('ABC') - {pegs[k - 1], to}))
            print(pegs[k - 1], '->', to)
            pegs[k - 1] = to
        gather(pegs, k - 1, to)";
    let flags = ["--task=any-position", "--call=gather(list(position), len(position), 'C')"];
    assert_grade(&[("a.py", gather), ("notes.py", "x = 1")], &flags, 0, &["passed"]);
}

#[test]
fn javascript() {
    let asks = "require('readline').createInterface({ input: process.stdin, output: process.stdout }).question('n? ', () => {});";
    passes(
        "a.js",
        &format!("#!/usr/bin/env node\n{JAVASCRIPT}{asks} hanoi(2, 1, 2, 3); process.exit(1);"),
        CALL,
    );
    passes("a.js", &format!("import fs from 'fs';\n{JAVASCRIPT}export {{ hanoi }};"), CALL);
    does_not_fit("a.js", JAVASCRIPT, "towers(n)", "towers is not defined");
    assert_grade(
        &[("a.js", &JAVASCRIPT.replace(".log", ".lg"))],
        &["--call", CALL],
        2,
        &["crashes", "a.js:3"],
    );
}

#[test]
fn c_and_cpp() {
    passes("a.c", &format!("{C}int main() {{ for (;;); }}"), CALL);
    passes("a.cpp", C, CALL);
    does_not_fit("a.c", C, r#"hanoi(n, "A", "C", "B")"#, "--call:1");
    assert_grade(
        &[("a.c", &C.replace("return;", "retrun;"))],
        &["--call", CALL],
        2,
        &["does-not-compile", "a.c:"],
    );
    assert_grade(&[("a.c", C)], &[], 2, &["no-program", "--call 'hanoi(n, 1, 2, 3)'"]);
}

#[test]
fn rust() {
    passes("a.rs", &format!("{RUST}fn main() {{ loop {{}} }} // The end"), CALL);
    does_not_fit("a.rs", RUST, "hanoi(n)", "E0061");
}

#[test]
#[ignore = "slow"]
fn java() {
    let main = "public static void main(String[] args) { while (true); }";
    passes(
        "x-1.java",
        &format!("package hw;\nclass Disk {{}}\npublic class Towers {{ /* }} */ {JAVA}{main} }}"),
        CALL,
    );
    let method = format!("enum Peg {{ A }}\nclass Towers {{ {} }}", JAVA.replace("static", ""));
    passes("Towers.java", &method, &format!("new Towers().{CALL}"));
    does_not_fit("Towers.java", &method, CALL, "non-static");
}

#[test]
#[ignore = "slow"]
fn csharp() {
    let top = format!(
        "using System;\nint made = 0;\nfor (int i = 0; i < 2; i++) {{ Console.WriteLine(\"Hi\"); }}\n\
         int Ask() => int.Parse(Console.ReadLine());\nint n = Ask();\nreturn n;\n{}record Disk(int Size);",
        CSHARP.replace("static ", "").replace("return;", "return; made++;")
    );
    passes("a.cs", &top, CALL);
    let class = format!(
        "namespace Hw {{ class Disk {{}} class Towers {{ {CSHARP} static void Main() {{ for (;;); }} }} }}"
    );
    passes("a.cs", &class, CALL);
    does_not_fit("a.cs", &format!("class Towers {{ {CSHARP} }}"), "solve(n)", "CS0103");
}
