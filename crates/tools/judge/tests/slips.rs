//! The grader names the part of a recursion that has a slip. The command's tests try real programs too.

mod support;

use hanoi_ending::Ending;
use hanoi_judge::{Diagnosis, Judgement, Outcome};
use hanoi_restricted::Rule;

use hanoi_testing::solvers::{Line, Solver};
use support::{ends, grade, prints, towers};

/// `None` if the solver prints no moves.
fn graded(solver: &Solver, names_disks: bool) -> Option<Judgement> {
    solver.run(4, names_disks).filter(|text| !text.is_empty())?;
    let overflow = || ends(Ending::Exited(1), "RecursionError");
    let run = |disks| solver.run(disks, names_disks).map_or_else(overflow, prints);
    Some(grade(&towers(&[1, 2, 3, 4, 5], Rule::Classic), run))
}

#[test]
fn every_single_slip_is_named() {
    let solvers = Solver::with_one_slip();
    assert_eq!(solvers.len(), 70);
    for (solver, names_disks) in solvers.iter().flat_map(|it| [(it, true), (it, false)]) {
        if let Some(Judgement { mistakes, findings, .. }) = graded(solver, names_disks) {
            assert!(mistakes.contains(&solver.parts), "{solver:?}\n{findings}");
            assert!(mistakes.iter().all(|parts| parts.len() == 1), "{findings}");
        }
    }
}

/// Some pairs make just the moves of one slip, or the right moves. Then the fewest slips are named.
#[test]
#[ignore = "slow"]
fn nine_in_ten_pairs_of_slips_get_both_parts_named() {
    let pairs: Vec<Solver> = Solver::with_one_slip().iter().flat_map(Solver::with_a_slip).collect();
    for names_disks in [true, false] {
        let (mut total, mut both, mut one) = (0, 0, 0);
        for solver in pairs.iter() {
            if let Some(grade) =
                graded(solver, names_disks).filter(|it| it.outcome == Outcome::Failed)
            {
                let is_right = |parts: &Vec<_>| parts.iter().all(|it| solver.parts.contains(it));
                // If only the disk numbers are wrong, that is the simpler explanation.
                let has_right_pegs = grade.diagnosis == Some(Diagnosis::WrongDiskNumbers);
                assert!(
                    has_right_pegs || !grade.mistakes.is_empty(),
                    "{solver:?}\n{}",
                    grade.feedback()
                );
                total += 1;
                both += usize::from(grade.mistakes.contains(&solver.parts));
                one += usize::from(grade.mistakes.iter().any(is_right));
            }
        }
        println!("of {total}, {both} have both parts named, and {one} have a right part named");
        assert!(10 * both >= 9 * total);
    }
}

#[test]
fn a_slip_is_named_only_if_every_move_fits() {
    let [mut solver, _] = Solver::right();
    solver.lines[0] = Line::Call([2, 1, 0]);
    let feedback = graded(&solver, true).unwrap().feedback();
    assert!(feedback.ends_with(
        "\n  Your program moves as if the first inner call took the smaller disks from the spare peg to the goal.\n  \
         It should take them from the start to the spare peg."
    ));
    let one_more = |disks| {
        prints(
            solver.run(disks, true).unwrap()
                + if disks == 5 { "Move disk 1 from A to B\n" } else { "" },
        )
    };
    let other = grade(&towers(&[1, 2, 3, 4, 5], Rule::Classic), one_more);
    assert!(
        other.mistakes.is_empty() && !other.feedback().contains("likely"),
        "{}",
        other.feedback()
    );
    let too_few = grade(&towers(&[1, 2], Rule::Classic), |n| prints(solver.run(n, true).unwrap()));
    assert!(too_few.mistakes.is_empty());
}

#[test]
fn each_kind_of_slip_has_its_words_and_a_tie_is_offered_whole() {
    let all = Solver::with_one_slip();
    let feedback = |names_disks| -> String {
        all.iter().filter_map(|it| Some(graded(it, names_disks)?.summary + "\n")).collect()
    };
    let with_disks = feedback(true);
    for words in [
        "returned at 1 disk, without moving",
        "made a move when there are 0 disks",
        "moved disk 1, and then did not return",
        "the base case moved disk 1 from the goal to the start. It should move disk 1 from the start to the goal.",
        "moved its largest disk from the start to the spare peg",
        "the second inner call took the smaller disks from the start to the goal. It should take them from the spare peg to the goal.",
        "the first inner call were missing. First take",
        "the move of the largest disk were missing. Between",
        "the second inner call were missing. Last, take",
        "remove the `return`",
        "With a stack, push the last step first.",
        "were: the move of the largest disk, then the first inner call, then the second",
        "took the tower from the start to the spare peg",
        "one disk too many",
        "one disk too few",
    ] {
        assert!(with_disks.contains(words), "no {words:?} in\n{with_disks}");
    }
    let without = feedback(false);
    let is_the_tie = |line: &str| line.contains("there are 0 disks") && line.contains("too many");
    assert!(
        without.lines().any(|it| it.starts_with("There are 2 ways") && is_the_tie(it)),
        "{without}"
    );
}

#[test]
fn the_slips_of_real_programs_are_named() {
    fn solve(n: i64, pegs: [char; 3], slip: &str, text: &mut String) {
        let ([a, c, b], mut n) = (pegs, n);
        if n <= 0 {
            return;
        }
        solve(n - 1, if slip == "fixed" { ['A', 'B', 'C'] } else { [a, b, c] }, slip, text);
        n -= i64::from(slip == "lowered");
        let [from, to] = if slip == "quotes" { ['A', 'B'] } else { [a, c] };
        *text += &format!("Move disk {n} from {from} to {to}\n");
        solve(n - 1, if slip == "fixed" { ['B', 'C', 'A'] } else { [b, c, a] }, slip, text);
    }
    let hint = |program: &dyn Fn(i64) -> hanoi_ending::Run| {
        grade(&towers(&[1, 2, 3, 4, 5], Rule::Classic), program).hint.unwrap_or_default()
    };
    for (slip, words) in [
        ("fixed", "always had the same pegs"),
        ("lowered", "`--n`"),
        ("quotes", "inside the quotes"),
    ] {
        let program = |n| {
            let mut text = String::new();
            solve(n, ['A', 'C', 'B'], slip, &mut text);
            prints(text)
        };
        assert!(hint(&program).contains(words), "{slip}: {}", hint(&program));
    }
    let too_late = |n| {
        let there_and_back = if n % 2 == 1 { "A -> C\nB -> C\n" } else { "A -> B\nC -> B\n" };
        hanoi_ending::Run {
            stdout: there_and_back.repeat(450),
            ..ends(Ending::Exited(1), "RecursionError")
        }
    };
    assert!(hint(&too_late).contains("`n--`"), "{}", hint(&too_late));
}
