//! The book's pictures, drawn from the moves that the crates make.

use hanoi_core::{Board, Disks, Move, Peg};
use hanoi_solvers::SOLVERS;

use crate::svg::{BLUE, ORANGE, Svg};

/// Each picture's name in [`super::FOLDER`], and its text.
pub fn all() -> anyhow::Result<[(&'static str, String); 3]> {
    let (three, four) = (Disks::new(3)?, Disks::new(4)?);
    let moves = SOLVERS[0].moves(three)?;
    Ok([
        ("boards.svg", boards(Board::new(three, Peg::A), &moves)?),
        ("call-tree.svg", call_tree(&moves)),
        ("ruler.svg", ruler(&SOLVERS[0].moves(four)?)),
    ])
}

fn boards(mut board: Board, moves: &[Move]) -> anyhow::Result<String> {
    let mut svg = Svg::new(440, 490, "The eight boards of three disks");
    draw_board(&mut svg, 0, &board, None);
    for (number, &step) in (1..).zip(moves) {
        board.apply(step)?;
        draw_board(&mut svg, number, &board, Some(step));
    }
    Ok(svg.finish())
}

fn draw_board(svg: &mut Svg, number: u32, board: &Board, last: Option<Move>) {
    let (left, floor) = (15 + number % 2 * 215, 95 + number / 2 * 120);
    let caption = last.map_or("The start".to_owned(), |Move { disk, from, to }| {
        format!("{number}. Disk {disk} from {from} to {to}")
    });
    svg.text((left, floor - 70), "start", &caption);
    svg.line(&[(left, floor), (left + 195, floor)]);
    for peg in Peg::ALL {
        let x = left + 33 + 65 * peg as u32;
        svg.line(&[(x, floor), (x, floor - 58)]);
        svg.text((x, floor + 16), "middle", &peg.to_string());
        for (level, &disk) in (1..).zip(board.tower(peg)) {
            let fill = if last.is_some_and(|step| step.disk == disk) { ORANGE } else { BLUE };
            let (half, y) = (6 + 8 * disk, floor - 16 * level);
            svg.rect((x - half, y), 2 * half, 16, fill);
            svg.text((x, y + 13), "middle", &disk.to_string());
        }
    }
}

/// Each call makes one move, between the moves of its two inner calls. So the calls stand in the
/// order of the moves, and those of move `k` are half its lowest bit before and after it.
fn call_tree(moves: &[Move]) -> String {
    let mut svg = Svg::new(440, 290, "The calls that move three disks");
    let place = |k: u32| (k * 57 - 8, 215 - 60 * moves[k as usize - 1].disk);
    for k in (2..moves.len() as u32).step_by(2) {
        let half = (1 << k.trailing_zeros()) / 2;
        svg.line(&[place(k - half), place(k), place(k + half)]);
    }
    for (k, Move { disk, from, to }) in (1..).zip(moves) {
        let (x, y) = place(k);
        svg.line(&[(x, y), (x, 215)]);
        svg.rect((x - 40, y - 20), 80, 40, BLUE);
        let tower = format!("{disk} disk{}", if *disk == 1 { "" } else { "s" });
        svg.text((x, y - 3), "middle", &tower);
        svg.text((x, y + 14), "middle", &format!("{from} to {to}"));
        svg.rect((x - 13, 215), 26, 24, ORANGE);
        svg.text((x, 232), "middle", &k.to_string());
    }
    svg.text((220, 270), "middle", "The number of the move that each call makes");
    svg.finish()
}

fn ruler(moves: &[Move]) -> String {
    let mut svg = Svg::new(360, 385, "The disk of each move, beside its number in binary");
    svg.text((50, 25), "end", "move");
    svg.text((115, 25), "middle", "in binary");
    svg.text((180, 25), "start", "disk");
    for (k, step) in (1u32..).zip(moves) {
        let y = 30 + 23 * k;
        svg.text((50, y), "end", &k.to_string());
        for bit in 0..4 {
            let x = 145 - 20 * bit;
            if bit == k.trailing_zeros() {
                svg.rect((x - 9, y - 14), 18, 18, ORANGE);
            }
            svg.text((x, y), "middle", &(k >> bit & 1).to_string());
        }
        svg.rect((180, y - 14), 40 * step.disk, 18, BLUE);
        svg.text((188, y), "start", &step.disk.to_string());
    }
    svg.finish()
}
