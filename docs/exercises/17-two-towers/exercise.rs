// This does not compile.

type Towers = [Vec<u32>; 3];
const NAMES: [char; 3] = ['A', 'B', 'C'];

fn move_disk(towers: &mut Towers, from: usize, to: usize) {
    let source = &mut towers[from];
    let target = &mut towers[to];
    let disk = source.pop().expect("the peg has a disk");
    target.push(disk);
    let (from, to) = (NAMES[from], NAMES[to]);
    println!("Move disk {disk} from {from} to {to}");
}

fn solve(towers: &mut Towers, disks: u32, from: usize, to: usize) {
    if disks > 0 {
        let spare = 3 - from - to;
        solve(towers, disks - 1, from, spare);
        move_disk(towers, from, to);
        solve(towers, disks - 1, spare, to);
    }
}

fn main() {
    match std::env::args().nth(1).map(|text| text.parse()) {
        Some(Ok(disks @ 0..=64)) => {
            let tower = (1..=disks).rev().collect();
            solve(&mut [tower, vec![], vec![]], disks, 0, 2)
        }
        _ => {
            eprintln!("Give 0 to 64 disks.");
            std::process::exit(1);
        }
    }
}
