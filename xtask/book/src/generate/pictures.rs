//! The book's pictures.

use hanoi_bit_trick::moves;
use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Board, Disks, Peg, Route};
use hanoi_draw::{figures, graph};
use hanoi_restricted::Rule;

/// Each picture's name in `docs/generated`, and its text.
pub fn all() -> anyhow::Result<Vec<(&'static str, String)>> {
    let (three, four) = (Disks::new(3)?, Disks::new(4)?);
    let map = |rule| {
        graph(&Board::new(three, Peg::A), hanoi_restricted::moves(three, Route::A_TO_C, rule))
    };
    let [start, goal] = [[Peg::B, Peg::B, Peg::A], [Peg::A, Peg::A, Peg::B]]
        .map(|pegs| Board::from_fn(three, |disk| pegs[disk as usize - 1]));
    let twice = hanoi_any_position::shortest_paths(&start, &goal).remove(0);
    Ok(vec![
        ("map-adjacent.svg", map(Rule::Adjacent)?),
        ("map-classic.svg", map(Rule::Classic)?),
        ("map-cyclic.svg", map(Rule::Cyclic)?),
        ("map-twice.svg", graph(&start, twice)?),
        ("boards.svg", hanoi_draw::moves(&Board::new(three, Peg::A), moves(three))?),
        ("call-tree.svg", hanoi_draw::tree(three)?),
        ("circle.svg", figures::circle(three, four)),
        ("copies.svg", figures::copies()),
        ("frames.svg", figures::frames(Disks::new(2)?)),
        ("ruler.svg", figures::ruler(four)),
        (
            "three-steps.svg",
            figures::plan(four, &[B, C, C], "The three steps that move a tower from A to C"),
        ),
        (
            "five-steps.svg",
            figures::plan(
                three,
                &[C, B, A, C, C],
                "The five steps that move a tower from A to C, by way of B",
            ),
        ),
        (
            "one-step-round.svg",
            figures::plan(
                three,
                &[C, B, B],
                "The three steps that move a tower from A to B, round the circle",
            ),
        ),
    ])
}
