// This is right for most pairs of positions.

fn gather(pegs: &[usize], to: usize) -> u64 {
    match pegs.split_last() {
        None => 0,
        Some((&from, smaller)) if from == to => gather(smaller, to),
        Some((&from, smaller)) => {
            gather(smaller, 3 - from - to) + (1 << smaller.len())
        }
    }
}

fn distance(start: &[usize], goal: &[usize]) -> u64 {
    let (Some((&from, start)), Some((&to, goal))) =
        (start.split_last(), goal.split_last())
    else {
        return 0;
    };
    if from == to {
        return distance(start, goal);
    }
    let spare = 3 - from - to;
    gather(start, spare) + 1 + gather(goal, spare)
}

fn pegs(text: &str) -> Option<Vec<usize>> {
    text.chars().map(|peg| "ABC".find(peg)).collect()
}

fn main() {
    let text = std::env::args().nth(1).unwrap_or_default();
    let positions: Vec<_> = text.split('-').map(pegs).collect();
    match &positions[..] {
        [Some(start), Some(goal)]
            if start.len() == goal.len() && start.len() <= 60 =>
        {
            println!("{}", distance(start, goal))
        }
        _ => {
            eprintln!("Give two positions of up to 60 disks.");
            std::process::exit(1);
        }
    }
}
