//! The tracers of the two techniques that call themselves.

use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Disks, Move, Peg};

use super::trace::{Trace, counted};

/// So many rows fit beside the towers.
const ROWS: usize = 9;

pub fn recursive(disks: Disks) -> Trace {
    let trace =
        Trace::new(disks, "The call stack, newest call last", vec![], "No call has started.");
    let mut tracer = Recursion { trace, calls: vec![], list: None };
    tracer.call("function", 1, disks.get(), [A, C, B]);
    tracer.trace
}

pub fn recording(disks: Disks) -> Trace {
    let mut trace = Trace::new(disks, "The list of moves", vec![], "There is no list yet.");
    trace.event("new-list", "Make an empty list for the moves.");
    let mut tracer = Recursion { trace, calls: vec![], list: Some(vec![]) };
    tracer.call("function", 1, disks.get(), [A, C, B]);
    let mut trace = tracer.trace;
    let moves = counted(trace.moves.len() as u32, "move");
    trace.event("return-list", format!("Return the list. It has {moves}. The puzzle is solved."));
    trace
}

struct Recursion {
    trace: Trace,
    /// The place in the call tree and the label of each call that has not returned.
    calls: Vec<(u32, String)>,
    /// If there is a list of moves, the board shows it instead of the calls.
    list: Option<Vec<String>>,
}

impl Recursion {
    fn call(&mut self, line: &'static str, place: u32, disks: u32, [from, to, spare]: [Peg; 3]) {
        let job = format!("{} from {from} to {to}", counted(disks, "disk"));
        self.calls.push((place, format!("{job}, spare {spare}")));
        self.show();
        self.trace.event(line, format!("Call: move {job}, with {spare} as the spare."));
        if disks == 0 {
            self.trace
                .event("base-case", "Base case: there are 0 disks, so there is nothing to do.");
        } else {
            self.call("first-call", 2 * place, disks - 1, [from, spare, to]);
            self.make(Move { disk: disks, from, to }, &job);
            self.call("second-call", 2 * place + 1, disks - 1, [spare, to, from]);
        }
        self.calls.pop();
        self.show();
        let back = match self.calls.len() {
            0 if self.list.is_some() => "Every move is in the list.".to_owned(),
            0 => "No call is left, so the puzzle is solved.".to_owned(),
            _ => format!("We are back in the call for {}.", counted(disks + 1, "disk")),
        };
        self.trace.event(line, format!("Return: the call for {job} is finished. {back}"));
    }

    fn make(&mut self, step: Move, job: &str) {
        let why = match &mut self.list {
            None => format!("This is step 2 of the call for {job}."),
            Some(list) => {
                let Move { disk, from, to } = step;
                list.push(format!("{}. disk {disk} from {from} to {to}", list.len() + 1));
                "This move is added to the list.".to_owned()
            }
        };
        self.show();
        self.trace.make(step, &why);
    }

    fn show(&mut self) {
        match &self.list {
            None => {
                self.trace.show_stack(self.calls.iter().map(|(_, label)| label.clone()));
                self.trace.state.call = self.calls.last().map(|&(place, _)| place);
            }
            Some(list) => {
                let hidden = if list.len() > ROWS { list.len() - ROWS + 1 } else { 0 };
                let summary = (hidden > 0).then(|| format!("(moves 1 to {hidden})"));
                self.trace.show_stack(summary.into_iter().chain(list[hidden..].iter().cloned()));
            }
        }
    }
}
