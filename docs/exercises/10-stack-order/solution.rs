// A solution to 10-stack-order.

enum Job {
    /// Move this many disks: from, to, spare.
    Tower(u32, char, char, char),
    /// Move this one disk: from, to.
    Disk(u32, char, char),
}

fn solve(disks: u32) {
    let mut stack = vec![Job::Tower(disks, 'A', 'C', 'B')];
    while let Some(job) = stack.pop() {
        match job {
            Job::Disk(n, from, to) => {
                println!("Move disk {n} from {from} to {to}");
            }
            Job::Tower(0, ..) => {}
            Job::Tower(n, from, to, spare) => {
                // What is pushed last is done first.
                stack.push(Job::Tower(n - 1, spare, to, from));
                stack.push(Job::Disk(n, from, to));
                stack.push(Job::Tower(n - 1, from, spare, to));
            }
        }
    }
}

fn main() {
    match std::env::args().nth(1).map(|text| text.parse()) {
        Some(Ok(disks @ 0..=64)) => solve(disks),
        _ => {
            eprintln!("Give 0 to 64 disks.");
            std::process::exit(1);
        }
    }
}
