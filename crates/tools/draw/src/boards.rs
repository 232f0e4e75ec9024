//! One board, or many in rows.

use hanoi_core::{Board, Move, Peg};

use crate::DrawError;
use crate::svg::{Point, Style, Svg, counted};

const MAX_MOVES: usize = 255;
const DISK_HEIGHT: i32 = 18;
const MARGIN: i32 = 12;

/// A board with the words above it.
pub struct Panel {
    pub caption: String,
    pub board: Board,
    /// The disks that have just moved.
    pub marked: Vec<u32>,
}

/// One board. Its caption says how many moves have been made.
pub fn board(board: &Board, moves_made: u64) -> String {
    let disks = counted(board.disks().get(), "disk");
    let caption = match moves_made {
        0 => format!("{disks} at the start"),
        _ => format!("{disks} after move {moves_made}"),
    };
    let panel = Panel { caption: caption.clone(), board: board.clone(), marked: vec![] };
    in_rows(&[panel], 1, &format!("Tower of Hanoi: {caption}"))
}

/// The board at the start and after each move, for up to 255 moves.
pub fn moves(start: &Board, moves: impl IntoIterator<Item = Move>) -> Result<String, DrawError> {
    let mut board = start.clone();
    let mut panels =
        vec![Panel { caption: "The start".into(), board: start.clone(), marked: vec![] }];
    for (number, step) in (1..).zip(moves) {
        if number > MAX_MOVES {
            return Err(DrawError::TooManyMoves(MAX_MOVES));
        }
        board.apply(step)?;
        let caption = format!("{number}. Disk {} from {} to {}", step.disk, step.from, step.to);
        panels.push(Panel { caption, board: board.clone(), marked: vec![step.disk] });
    }
    let columns = if panels.len() <= 8 { panels.len().min(2) } else { 4 };
    let title = format!("Tower of Hanoi: every move with {}", counted(start.disks().get(), "disk"));
    Ok(in_rows(&panels, columns as i32, &title))
}

pub fn in_rows(panels: &[Panel], columns: i32, title: &str) -> String {
    let disks = panels[0].board.disks().get();
    // A tall tower gets narrow steps, so that the picture stays about as wide as it is high.
    let step = if disks <= 4 { 12 } else { (96 / disks as i32).clamp(4, 10) };
    let tower_width = disk_width(disks.max(3), step) + 8;
    let longest = panels.iter().map(|panel| panel.caption.len() as i32).max().unwrap_or(0);
    let width = (3 * tower_width).max(8 * longest) + 2 * MARGIN;
    let height = DISK_HEIGHT * disks as i32 + 70;
    let rows = (panels.len() as i32 + columns - 1) / columns;

    let mut svg = Svg::new(columns * width, rows * height + MARGIN, title);
    for (index, panel) in (0..).zip(panels) {
        let (left, top) = (index % columns * width + MARGIN, index / columns * height);
        svg.text_from((left, top + 22), &panel.caption);
        draw_towers(&mut svg, panel, (left, top + height - 22), (width - 2 * MARGIN) / 3, step);
    }
    svg.finish()
}

fn draw_towers(svg: &mut Svg, panel: &Panel, (left, floor): Point, tower_width: i32, step: i32) {
    let peg_height = DISK_HEIGHT * panel.board.disks().get() as i32 + 10;
    svg.line(&[(left, floor), (left + 3 * tower_width, floor)], Style::Plain);
    for peg in Peg::ALL {
        let x = left + tower_width * peg as i32 + tower_width / 2;
        svg.line(&[(x, floor), (x, floor - peg_height)], Style::Plain);
        svg.text_around((x, floor + 12), &peg.to_string());
        for (level, &disk) in (0..).zip(panel.board.tower(peg)) {
            let centre = (x, floor - DISK_HEIGHT * level - DISK_HEIGHT / 2);
            let style = Style::marked_if(panel.marked.contains(&disk));
            svg.labelled_box(
                centre,
                (disk_width(disk, step), DISK_HEIGHT),
                &disk.to_string(),
                style,
            );
        }
    }
}

fn disk_width(disk: u32, step: i32) -> i32 {
    18 + step * disk as i32
}
