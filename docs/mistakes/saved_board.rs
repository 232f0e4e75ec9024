fn main() {
    let mut board = [vec![3, 2, 1], vec![], vec![]];
    let history = [board]; // Should save a copy.
    board[0].pop();
    println!("{} disks were on A", history[0][0].len());
}
