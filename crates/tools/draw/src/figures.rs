//! The figures that only the book needs.

use hanoi_core::Peg::A;
use hanoi_core::{Board, Disks, Peg};

use crate::boards::{Panel, in_rows};
use crate::svg::{Style, Svg, counted};

/// The board at the start, and after each step of a plan. The steps move the smaller disks and the
/// largest in turn, to these pegs.
pub fn plan(disks: Disks, steps: &[Peg], title: &str) -> String {
    let largest = disks.get();
    let mut panels = vec![Panel {
        caption: "The start".to_owned(),
        board: Board::new(disks, A),
        marked: Vec::new(),
    }];
    let (mut smaller_on, mut largest_on) = (A, A);
    for (number, &peg) in (1..).zip(steps) {
        let (name, marked) = if number % 2 == 1 {
            smaller_on = peg;
            ("Smaller disks", (1..largest).collect())
        } else {
            largest_on = peg;
            ("Largest disk", vec![largest])
        };
        let board =
            Board::from_fn(disks, |disk| if disk == largest { largest_on } else { smaller_on });
        panels.push(Panel { caption: format!("{number}. {name} to {peg}"), board, marked });
    }
    in_rows(&panels, 2, title)
}

/// The pegs in a circle, with the first three moves of disk 1 for an odd and an even tower.
pub fn circle(odd: Disks, even: Disks) -> String {
    let mut svg = Svg::new(440, 215, "The way that disk 1 goes round the pegs");
    for (middle, disks, caption) in [(110, odd, "Odd"), (330, even, "Even")] {
        let place = |peg: Peg| [(middle, 60), (middle + 70, 180), (middle - 70, 180)][peg as usize];
        svg.text_around((middle, 20), &format!("{caption} number of disks"));
        for step in hanoi_bit_trick::moves(disks).filter(|step| step.disk == 1).take(3) {
            let (from, to) = (place(step.from), place(step.to));
            let along = |percent: i32| {
                let between = |from, to| from + (to - from) * percent / 100;
                (between(from.0, to.0), between(from.1, to.1))
            };
            svg.arrow(along(18), along(80), Style::Marked);
        }
        for peg in Peg::ALL {
            svg.labelled_box(place(peg), (30, 30), &peg.to_string(), Style::Plain);
        }
    }
    svg.finish()
}

/// The disk of each move, beside the number of the move in binary.
pub fn ruler(disks: Disks) -> String {
    let bits = disks.get() as i32;
    let title = "The disk of each move, beside its number in binary";
    let mut svg = Svg::new(120 + 60 * bits, 20 + 23 * (1 << bits), title);
    let bars_left = 100 + 20 * bits;
    svg.text_around((35, 20), "move");
    svg.text_around((75 + 10 * bits, 20), "in binary");
    svg.text_from((bars_left, 20), "disk");
    for (k, step) in (1..).zip(hanoi_bit_trick::moves(disks)) {
        let (y, disk) = (25 + 23 * k, step.disk as i32);
        svg.text_around((35, y), &k.to_string());
        for bit in 0..bits {
            let (centre, digit) = ((65 + 20 * (bits - bit), y), (k >> bit & 1).to_string());
            if bit + 1 == disk {
                svg.labelled_box(centre, (18, 18), &digit, Style::Marked);
            } else {
                svg.text_around(centre, &digit);
            }
        }
        let centre = (bars_left + 20 * disk, y);
        svg.labelled_box(centre, (40 * disk, 18), &disk.to_string(), Style::Plain);
    }
    svg.finish()
}

/// The call stack at the start of each call.
pub fn frames(disks: Disks) -> String {
    /// The depth of each call, in the order in which the calls start.
    fn depths(depth: i32, deepest: i32) -> Vec<i32> {
        let inner = if depth < deepest { depths(depth + 1, deepest) } else { Vec::new() };
        [&[depth][..], &inner, &inner].concat()
    }
    let deepest = disks.get() as i32;
    let (calls, floor) = (depths(0, deepest), 30 + 30 * deepest);
    let title = "The call stack at the start of each call";
    let mut svg = Svg::new(20 + 72 * calls.len() as i32, floor + 50, title);
    for (column, depth) in (0..).zip(calls) {
        let x = 46 + 72 * column;
        for level in 0..=depth {
            let label = counted((deepest - level) as u32, "disk");
            let style = Style::marked_if(level == depth);
            svg.labelled_box((x, floor - 30 * level), (64, 26), &label, style);
        }
        svg.text_around((x, floor + 32), &format!("call {}", column + 1));
    }
    svg.finish()
}

/// What `saved = board` does to the towers: it copies, shares or moves them.
pub fn copies() -> String {
    let mut svg = Svg::new(570, 175, "Three things that saved = board can do");
    // Each panel has the place of the towers that `board` and `saved` lead to.
    for (middle, caption, places) in [
        (95, "Copy", [Some(-42), Some(42)]),
        (285, "Share", [Some(0), Some(0)]),
        (475, "Move", [None, Some(0)]),
    ] {
        svg.text_around((middle, 20), caption);
        for ((name, side), place) in [("board", -1), ("saved", 1)].into_iter().zip(places) {
            let x = middle + 42 * side;
            svg.labelled_box((x, 55), (64, 26), name, Style::Plain);
            if let Some(place) = place {
                svg.arrow((x, 68), (middle + place + 8 * side, 124), Style::Plain);
                svg.labelled_box((middle + place, 142), (74, 32), "towers", Style::Marked);
            } else {
                svg.text_around((x, 84), "(unusable)");
            }
        }
    }
    svg.finish()
}

/// A bar for each label and its value. The longest is marked.
pub fn bar_chart(title: &str, bars: &[(String, f64)]) -> String {
    let most = bars.iter().map(|bar| bar.1).fold(0.0, f64::max);
    let mut svg = Svg::new(440, 20 + 56 * bars.len() as i32, title);
    for (row, (label, value)) in (0..).zip(bars) {
        let half = (205.0 * value / most).ceil() as i32;
        svg.text_from((15, 22 + 56 * row), label);
        let style = Style::marked_if(*value == most);
        svg.labelled_box((15 + half, 46 + 56 * row), (2 * half, 22), "", style);
    }
    svg.finish()
}
