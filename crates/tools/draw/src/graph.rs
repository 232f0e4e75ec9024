//! Every position as a point, and every legal move as a line.

use hanoi_core::{Board, Disks, Move, Peg};

use crate::DrawError;
use crate::svg::{Point, Style, Svg, counted};

const MAX_DISKS: u32 = 6;
/// With more disks the names would not fit on a page, so only the corners have one.
const MAX_NAMED_DISKS: u32 = 4;

/// Every position and move of up to 6 disks, with the path of `moves` from `start` marked.
pub fn graph(start: &Board, moves: impl IntoIterator<Item = Move>) -> Result<String, DrawError> {
    let disks = start.disks();
    if disks.get() > MAX_DISKS {
        return Err(DrawError::TooManyDisks(MAX_DISKS));
    }
    let mut path = vec![start.clone()];
    for step in moves {
        let mut board = path[path.len() - 1].clone();
        board.apply(step)?;
        path.push(board);
    }

    let has_names = disks.get() <= MAX_NAMED_DISKS;
    let (half_step, row_height) = if has_names { (33, 56) } else { (8, 14) };
    let side = (1 << disks.get()) - 1;
    let width = (2 * half_step * side + 100).max(420);
    let bottom = 45 + row_height * side;
    let place = |board: &Board| {
        let (across, down) = grid_point(board);
        (width / 2 + half_step * across, 45 + row_height * down)
    };
    let title = format!("Tower of Hanoi: every position with {}", counted(disks.get(), "disk"));
    let mut svg = Svg::new(width, bottom + 95, &title);
    let positions = positions(disks);
    for board in &positions {
        for next in neighbours(board).iter().filter(|next| name(board) < name(next)) {
            svg.line(&[place(board), place(next)], Style::Plain);
        }
    }
    svg.line(&path.iter().map(place).collect::<Vec<_>>(), Style::Marked);
    for board in &positions {
        let ((x, y), style) = (place(board), Style::marked_if(path.contains(board)));
        if has_names {
            svg.labelled_box((x, y), (10 * disks.get() as i32 + 10, 22), &name(board), style);
        } else {
            svg.dot((x, y), &name(board), style);
            if board.tower_peg().is_some() {
                svg.text_around((x, if y == bottom { y + 20 } else { y - 20 }), &name(board));
            }
        }
    }
    svg.text_around((width / 2, bottom + 50), "A name gives the peg of each disk, smallest first.");
    svg.text_around((width / 2, bottom + 72), "Each line is a move. The solution is marked.");
    Ok(svg.finish())
}

/// The digits of a number in base 3 give the peg of each disk.
fn positions(disks: Disks) -> Vec<Board> {
    let position = |number| Board::from_fn(disks, |d| Peg::ALL[number / 3usize.pow(d - 1) % 3]);
    (0..3usize.pow(disks.get())).map(position).collect()
}

fn neighbours(board: &Board) -> Vec<Board> {
    let after = |from, to| {
        let mut next = board.clone();
        next.apply(Move { disk: board.top(from)?, from, to }).ok()?;
        Some(next)
    };
    Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| after(from, to))).flatten().collect()
}

fn name(board: &Board) -> String {
    board.pegs().iter().map(Peg::to_string).collect()
}

/// The largest disk chooses one of three triangles, the next disk one of three inside that, and so
/// on. The result is in half steps to the right of the top corner, and in rows below it.
fn grid_point(board: &Board) -> Point {
    let mut corners = [(0, 0), (-1, 1), (1, 1)];
    let mut point = (0, 0);
    for peg in board.pegs().into_iter().rev().map(|peg| peg as usize) {
        point = (2 * point.0 + corners[peg].0, 2 * point.1 + corners[peg].1);
        // A disk can leave for one peg only when the smaller disks are on the other. So inside its
        // triangle, those two corners change places.
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    point
}
