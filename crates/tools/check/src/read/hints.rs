//! What the first lines suggest, in case the list turns out to be wrong or unreadable.

use super::candidate::Candidate;
use super::found::Line;

/// No list has more lines than this before its first three moves.
const FIRST_LINES: usize = 100;

/// The line where a second solution starts, if other lines cut the moves into blocks that each
/// have the length and the first peg of a solution.
pub fn second_solution(candidate: &Candidate, lines: &[Line]) -> Option<u64> {
    let is_next =
        |one: u64, other: u64| !lines.iter().any(|line| one < line.number && line.number < other);
    let blocks: Vec<_> =
        candidate.moves.chunk_by(|one, other| is_next(one.line, other.line)).collect();
    let are_solutions = blocks.iter().all(|block| {
        (block.len() + 1).is_power_of_two()
            && block[0].found.from.is_some_and(|from| from.1 == candidate.format.first_peg)
    });
    let is_a_list = blocks.iter().any(|block| block.len() > 1);
    (are_solutions && is_a_list).then_some(blocks.get(1)?[0].line)
}

/// Three words that take turns in two places of lines that are otherwise alike. The first is the
/// start. It also returns the text of the lines.
pub fn unknown_pegs(first: &[Line]) -> Option<([String; 3], String)> {
    fn words(line: &Line) -> Vec<&str> {
        let words = line.text.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.filter(|word| word.contains(char::is_alphabetic)).collect()
    }
    let lines: Vec<Vec<&str>> = first.iter().take(FIRST_LINES).map(words).collect();
    let text = || first.iter().map(|line| format!("{}\n", line.text)).collect();
    // Moves 1 and 2 leave the same peg, for different pegs. Move 3 goes between those two.
    lines.windows(3).find_map(|three| {
        let (two, length) = (&three[1], three[1].len());
        // The first move may follow a prompt.
        let one = &three[0][three[0].len().checked_sub(length)?..];
        let three = three[2].get(..length)?;
        let varies = |&place: &usize| one[place] != two[place] || two[place] != three[place];
        let [from, to] = (0..length).filter(varies).collect::<Vec<_>>()[..] else { return None };
        let names = [one[from], one[to], two[to]].map(str::to_owned);
        (one[from] == two[from] && three[from] == one[to]).then(|| (names, text()))
    })
}
