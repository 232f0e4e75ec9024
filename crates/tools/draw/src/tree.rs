//! The tree of calls that the recursive solver makes.

use hanoi_core::{Disks, Move};

use crate::DrawError;
use crate::svg::{Point, Style, Svg, counted};

const MAX_DISKS: u32 = 6;
const ROW_HEIGHT: i32 = 30;
const INDENT: i32 = 56;
const BOX: (i32, i32) = (116, 24);

/// The calls that move up to 6 disks from A to C, each beside the move that it prints. The calls
/// with no disks are left out.
pub fn tree(disks: Disks) -> Result<String, DrawError> {
    if disks.get() > MAX_DISKS {
        return Err(DrawError::TooManyDisks(MAX_DISKS));
    }
    // Each call prints one move, so there is one row for each move.
    let moves: Vec<Move> = hanoi_bit_trick::moves(disks).collect();
    let corner = |row: i32, disk: u32| -> Point {
        (12 + INDENT * (disks.get() - disk) as i32, 20 + ROW_HEIGHT * row)
    };
    let moves_left = INDENT * (disks.get().max(1) as i32 - 1) + BOX.0 + 40;
    let title = format!("Tower of Hanoi: the calls for {}", counted(disks.get(), "disk"));
    let mut svg = Svg::new(moves_left + 185, 45 + ROW_HEIGHT * moves.len().max(1) as i32, &title);
    svg.text_from((12, 20), "The call");
    svg.text_from((moves_left, 20), "The move that it prints");
    if moves.is_empty() {
        svg.text_from(corner(1, 0), "0 disks need no moves.");
    }
    for (row, &Move { disk, from, to }) in (1..).zip(&moves) {
        let (left, y) = corner(row, disk);
        if disk > 1 {
            // An inner call prints the middle move of its half of the rows.
            let distance = 1 << (disk - 2);
            let [first, second] = [row - distance, row + distance].map(|r| corner(r, disk - 1));
            svg.line(&[first, (left + 20, first.1), (left + 20, second.1), second], Style::Plain);
        }
        svg.arrow((left + BOX.0, y), (moves_left - 8, y), Style::Plain);
        let call = format!("{}, {from} to {to}", counted(disk, "disk"));
        svg.labelled_box((left + BOX.0 / 2, y), BOX, &call, Style::marked_if(disk == disks.get()));
        svg.text_from((moves_left, y), &format!("{row}. Disk {disk} from {from} to {to}"));
    }
    Ok(svg.finish())
}
