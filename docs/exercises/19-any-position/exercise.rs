// This moves a whole tower, but not every scattered one.

/// Gathers the disks on `to`. Disk 1 is on `pegs[0]`, and so on.
fn gather(pegs: &mut [char], to: char) {
    let disk = pegs.len();
    let Some((largest, smaller)) = pegs.split_last_mut() else {
        return;
    };
    let from = *largest;
    gather(smaller, spare(from, to));
    println!("Move disk {disk} from {from} to {to}");
    *largest = to;
    gather(smaller, to);
}

/// A peg that is neither of these.
fn spare(one: char, other: char) -> char {
    let is_free = |peg: &char| *peg != one && *peg != other;
    "ABC".chars().find(is_free).expect("there are three pegs")
}

fn main() {
    let text = std::env::args().nth(1).unwrap_or_default();
    let mut pegs: Vec<char> = text.chars().collect();
    let is_peg = |peg: &char| ('A'..='C').contains(peg);
    if pegs.len() > 64 || !pegs.iter().all(is_peg) {
        eprintln!("Give the pegs of up to 64 disks, as in CAB.");
        std::process::exit(1);
    }
    gather(&mut pegs, 'C');
}
