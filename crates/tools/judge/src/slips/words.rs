//! Puts slips into words. We see only the moves, so each is worded "as if".

use super::model::{DIRECT, Slip, Step, Way};

/// What seems to happen and what should, with one sentence on each line.
pub fn explain(slips: &[Slip]) -> String {
    let openings = ["Your program moves as if", "It also moves as if"];
    let explain = |(opening, &slip)| {
        let (seems, should) = describe(slip);
        format!("{opening} {seems}.\n{should}.")
    };
    openings.into_iter().zip(slips).map(explain).collect::<Vec<_>>().join("\n")
}

fn describe(slip: Slip) -> (String, String) {
    let own = |seems: &str, should: &str| (seems.to_owned(), should.to_owned());
    match slip {
        Slip::ReturnsAtOne => own(
            "the base case returned at 1 disk, without moving that disk",
            "Move disk 1 before you return, or make the base case 0 disks",
        ),
        Slip::MovesAtZero(_) => own(
            "the base case made a move when there are 0 disks",
            "With 0 disks there is nothing to move, so it should only return",
        ),
        Slip::GoesOnAtOne => own(
            "the base case moved disk 1, and then did not return",
            "It should return straight after that move",
        ),
        Slip::WrongWayAtOne(wrong) => (
            format!("the base case moved disk 1 {}", way(wrong)),
            format!("It should move disk 1 {}", way(DIRECT)),
        ),
        Slip::WrongWay(Step::Move, wrong) => (
            format!("each call moved its largest disk {}", way(wrong)),
            format!("It should move that disk {}", way(DIRECT)),
        ),
        Slip::WrongWay(call, wrong) => (
            format!("{} took the smaller disks {}", name(call), way(wrong)),
            format!("It should take them {}", way(call.right_way())),
        ),
        Slip::Missing(step) => (
            format!("{} were missing", name(step)),
            match step {
                Step::FirstCall => format!("First take the smaller disks {}", way(step.right_way())),
                Step::Move => format!("Between the two inner calls, move that disk {}", way(DIRECT)),
                Step::SecondCall => format!("Last, take the smaller disks {}", way(step.right_way())),
            },
        ),
        Slip::ReturnsFirstCall => own(
            "the function returned straight after the first inner call",
            "If that call has `return` in front, remove the `return`",
        ),
        Slip::Order([Step::SecondCall, Step::Move, Step::FirstCall]) => own(
            "the three steps happened in reverse order",
            "The smaller disks must first go to the spare peg. With a stack, push the last step first",
        ),
        Slip::Order(order) => (
            format!("the order of the steps were: {}", order.map(name).join(", then ")),
            "The right order is: the smaller disks to the spare peg, then the largest disk, then the smaller disks to the goal".to_owned(),
        ),
        Slip::OuterWay(wrong) => (
            format!("the call that starts the recursion took the tower {}", way(wrong)),
            "Compare the order of the pegs in that call with the order of the parameters".to_owned(),
        ),
        Slip::OuterDisks(more) => (
            format!("the call that starts the recursion had one disk too {}", if more > 0 { "many" } else { "few" }),
            "It should get exactly the number of disks that the program reads".to_owned(),
        ),
        Slip::FixedPegs(call) => (
            format!("{} always had the same pegs", name(call)),
            "Pass the parameters to that call, and not the names of the pegs".to_owned(),
        ),
        Slip::InQuotes { .. } => own(
            "the names of the pegs were inside the quotes of the printed text",
            "Print the values of the parameters, because they change from call to call",
        ),
        Slip::LoweredInPlace { .. } => own(
            "the first inner call changed the number of disks, as `--n` does",
            "Pass `n - 1`, so that n keeps its value for the lines after that call",
        ),
        Slip::LoweredTooLate => own(
            "the second inner call got the same number of disks, as it does with `n--`",
            "Pass `n - 1`",
        ),
        Slip::FixedSpare => own(
            "the spare were always the middle peg",
            "The spare must be the peg that is neither the start nor the goal",
        ),
    }
}

fn name(step: Step) -> &'static str {
    ["the first inner call", "the move of the largest disk", "the second inner call"][step as usize]
}

fn way((from, to): Way) -> String {
    let roles = ["the start", "the goal", "the spare peg"];
    format!("from {} to {}", roles[from as usize], roles[to as usize])
}
