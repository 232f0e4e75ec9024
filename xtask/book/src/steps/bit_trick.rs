//! The tracer of the bit trick.

use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Disks, Move};

use super::trace::{Trace, counted};

pub fn trace(disks: Disks) -> Trace {
    let n = disks.get();
    let bits = |k: u32| (0..n).rev().map(|bit| (k >> bit & 1).to_string()).collect::<Vec<_>>();
    let mut trace = Trace::new(disks, "k in binary", bits(0), "The loop will count k from 1.");
    for k in 1u32..1 << n {
        (trace.state.items, trace.state.marked) = (bits(k), None);
        trace.event(
            "loop",
            format!("Next move: k is {k}, which is {} in binary.", bits(k).concat()),
        );
        let disk = k.trailing_zeros() + 1;
        trace.state.marked = Some((n - disk) as usize);
        let zeros = counted(disk - 1, "zero");
        trace.event("disk", format!("k has {zeros} at its end, so disk {disk} moves."));
        let earlier = k >> disk;
        let times = counted(earlier, "time");
        let says = format!(
            "Drop those zeros and the last 1. {earlier} is left: disk {disk} has moved {times}."
        );
        trace.event("earlier", says);
        let circle @ [_, second, third] = if disk % 2 == n % 2 { [A, C, B] } else { [A, B, C] };
        trace.event("circle", format!("Disk {disk} goes round the circle A, {second}, {third}."));
        let [from, to] = [earlier, earlier + 1].map(|times| circle[times as usize % 3]);
        trace.event(
            "from",
            format!("Disk {disk} started on A and has moved {times}, so it is on {from}."),
        );
        trace.event("to", format!("In that circle, the peg after {from} is {to}."));
        trace.make(
            Move { disk, from, to },
            &format!("The last 1 of k is bit {disk} from the right."),
        );
    }
    trace.event("end", "That was the last k, so the loop ends. The puzzle is solved.");
    trace
}
