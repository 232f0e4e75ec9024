//! What each technique holds as it makes a move. tests/steps.rs holds this against the crates.

use std::cmp::Ordering;

use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Board, Move, Peg};
use serde::Serialize;

/// A list, with a sentence about it.
#[derive(Serialize)]
pub struct Held {
    /// The entries.
    pub items: Vec<String>,
    /// The entry that decides this move.
    pub marked: Option<usize>,
    /// What to notice.
    pub note: String,
}

/// Move `k` and the board before it. At the start `k` is 0, and there is no move.
pub struct Moment<'a> {
    pub disks: u32,
    pub k: u32,
    pub step: Option<Move>,
    pub before: &'a Board,
}

pub struct Mind {
    pub technique: &'static str,
    pub title: &'static str,
    pub layout: &'static str,
    pub holds: fn(&Moment) -> Held,
}

#[rustfmt::skip]
pub const MINDS: &[Mind] = &[
    Mind { technique: "recursive", title: "The pending calls, outermost first", layout: "rows", holds: calls },
    Mind { technique: "recording", title: "The list so far", layout: "log", holds: list },
    Mind { technique: "three-pairs", title: "The pairs, taken in rotation", layout: "rows", holds: pairs },
    Mind { technique: "bit-trick", title: "The move's number in binary", layout: "bits", holds: bits },
    Mind { technique: "explicit-stack", title: "The frames, bottom first", layout: "rows", holds: frames },
];

/// A call's disks, its from, to and spare, and whether it is before, at or after its own move.
type Call = (u32, [Peg; 3], Ordering);

/// A call's own move is the middle one of all that it brings about.
fn pending_calls(&Moment { disks, k, .. }: &Moment) -> Vec<Call> {
    let (mut calls, mut pegs, mut k) = (Vec::new(), [A, C, B], k);
    for disk in (1..=disks).rev() {
        if k == 0 {
            break;
        }
        let ([from, to, spare], middle) = (pegs, 1 << (disk - 1));
        calls.push((disk, pegs, k.cmp(&middle)));
        pegs = if k < middle { [from, spare, to] } else { [spare, to, from] };
        k %= middle;
    }
    calls
}

fn calls(moment: &Moment) -> Held {
    let describe = |(disk, [from, to, spare], stage): Call| {
        let stage = match stage {
            Ordering::Less => "clearing the way",
            Ordering::Equal => "moving its disk",
            Ordering::Greater => "piling back on",
        };
        format!("({disk}, {from}, {to}, {spare}) {stage}")
    };
    let items: Vec<String> = pending_calls(moment).into_iter().map(describe).collect();
    let note = match items.len() {
        0 => "move_tower has not been called yet.".to_owned(),
        depth => format!("Each is move_tower(disks, from, to, spare). Depth: {depth}."),
    };
    Held { marked: items.len().checked_sub(1), items, note }
}

fn list(&Moment { disks, k, step, .. }: &Moment) -> Held {
    let bytes = |moves: u32| moves as usize * size_of::<Move>();
    Held {
        items: step
            .iter()
            .map(|m| format!("{k}. disk {}, {} to {}", m.disk, m.from, m.to))
            .collect(),
        marked: k.checked_sub(1).map(|last| last as usize),
        note: format!("{} of the {} bytes reserved are filled.", bytes(k), bytes((1 << disks) - 1)),
    }
}

fn pairs(&Moment { disks, k, before, .. }: &Moment) -> Held {
    let order = if disks % 2 == 0 { [(A, B), (A, C), (B, C)] } else { [(A, C), (A, B), (B, C)] };
    let marked = k.checked_sub(1).map(|made| made as usize % 3);
    let top = |peg| match before.top(peg) {
        Some(disk) => format!("{peg} had disk {disk} on top"),
        None => format!("{peg} was empty"),
    };
    let note = match marked.map(|turn| order[turn]) {
        Some((one, other)) => format!("{} and {}: one move was legal.", top(one), top(other)),
        None => format!("{disks} is {}.", if disks % 2 == 0 { "even" } else { "odd" }),
    };
    Held { items: order.map(|(one, other)| format!("{one} and {other}")).into(), marked, note }
}

fn bits(&Moment { disks, k, .. }: &Moment) -> Held {
    let items = (0..disks).rev().map(|bit| (k >> bit & 1).to_string()).collect();
    if k == 0 {
        return Held { items, marked: None, note: "The moves are counted from 1.".to_owned() };
    }
    let zeros = k.trailing_zeros();
    let (disk, earlier) = (zeros + 1, k >> zeros >> 1);
    let note = format!(
        "The lowest 1 is bit {disk} from the right, so disk {disk} moves. \
         The bits to its left count that disk's earlier moves: {earlier}."
    );
    Held { items, marked: Some((disks - disk) as usize), note }
}

/// The stack holds what each pending call has still to do.
fn frames(moment: &Moment) -> Held {
    let tower =
        |disks, [from, to, spare]: [Peg; 3]| format!("Tower({disks}, {from}, {to}, {spare})");
    let mut items = Vec::from_iter((moment.k == 0).then(|| tower(moment.disks, [A, C, B])));
    for (disk, [from, to, spare], stage) in pending_calls(moment) {
        if stage.is_le() {
            items.push(tower(disk - 1, [spare, to, from]));
        }
        if stage.is_lt() {
            items.push(format!("Disk({disk}, {from}, {to})"));
        }
    }
    let note = "The marked frame is popped next. A tower of 0 disks is just dropped.".to_owned();
    Held { marked: items.len().checked_sub(1), items, note }
}
