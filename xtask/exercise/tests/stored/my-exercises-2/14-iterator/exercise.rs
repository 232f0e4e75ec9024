// A solution to 14-iterator.

// The disk, the start and the goal.
type Move = (u32, char, char);

enum Job {
    Tower(u32, char, char, char),
    Disk(Move),
}

struct Moves {
    stack: Vec<Job>,
}

impl Moves {
    fn step(&mut self) -> Option<Move> {
        loop {
            // The `?` returns None if the stack is empty.
            match self.stack.pop()? {
                Job::Disk(next) => return Some(next),
                Job::Tower(0, ..) => {}
                Job::Tower(n, from, to, spare) => {
                    self.stack.extend([
                        Job::Tower(n - 1, spare, to, from),
                        Job::Disk((n, from, to)),
                        Job::Tower(n - 1, from, spare, to),
                    ]);
                }
            }
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.step()
    }
}

fn print_moves(disks: u32) {
    let stack = vec![Job::Tower(disks, 'A', 'C', 'B')];
    let moves = Moves { stack };
    for (disk, from, to) in moves {
        println!("Move disk {disk} from {from} to {to}");
    }
}

fn main() {
    match std::env::args().nth(1).map(|text| text.parse()) {
        Some(Ok(disks @ 0..=64)) => print_moves(disks),
        _ => {
            eprintln!("Give 0 to 64 disks.");
            std::process::exit(1);
        }
    }
}
