//! Finds the two pegs in a record, by its form alone.

use hanoi_core::Peg;

use super::tokens::{Kind, Token};

const DISK: &[&str] = &["disk", "disc", "disco", "disque", "ring", "plate"];
const DISKS: &[&str] = &["disks", "discs", "rings", "plates"];
const SOURCE: &[&str] = &["source", "src", "origin"];
const GOAL: &[&str] = &["destination", "dest", "dst", "target", "goal"];

/// What joins two pegs, from the weakest sign of a move to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Link {
    /// Spaces or marks: `A, C`.
    Bare,
    /// Words of any language: `A nach C`.
    Words,
    /// An arrow, or "to".
    Arrow,
}

/// Two tokens of a record that stand where pegs would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    pub first: usize,
    pub second: usize,
    pub link: Link,
    /// The goal comes first: `C <- A`, `to C from A`.
    pub backwards: bool,
}

impl Pair {
    /// The neighbours with the strongest link, and the last of those if several are as strong.
    /// `kind` is the kind of token that pegs are.
    pub fn find(record: &[Token], kind: Kind) -> Option<Pair> {
        let places: Vec<usize> = (0..record.len()).filter(|&i| record[i].kind == kind).collect();
        // Spanish and Italian for "to": "de A a C".
        if let [first, a, second] = places[..]
            && a == first + 1
            && record[a].is_any(&["a"])
        {
            return Some(Pair { first, second, link: Link::Words, backwards: false });
        }
        let is_sound = |pair: &Pair| match kind {
            // "Move disk 1 to 3" has only one peg.
            Kind::Number => {
                let has_arrow = record[pair.first..pair.second].iter().any(Token::is_arrow);
                !is_disk(record, pair.second) && (has_arrow || !is_disk(record, pair.first))
            }
            // Three names and no arrow are a board, or the arguments of a call.
            _ => pair.link == Link::Arrow || !pair.has_third_name(record),
        };
        let pairs = places.windows(2).map(|two| Pair::new(record, two[0], two[1]));
        pairs.filter(is_sound).max_by_key(|pair| pair.link)
    }

    fn new(record: &[Token], first: usize, second: usize) -> Pair {
        let between = &record[first + 1..second];
        let forwards = between.iter().any(|token| token.is_arrow() || token.is_any(&["to"]));
        let has = |words| between.iter().any(|token| token.is_any(words));
        let backwards = !forwards
            && (has(&["from", "<", "←"]) || (has(SOURCE) && is_labelled(record, first, GOAL)));
        let link = match between.iter().any(|token| token.kind == Kind::Word) {
            _ if forwards => Link::Arrow,
            true => Link::Words,
            false => Link::Bare,
        };
        Pair { first, second, link, backwards }
    }

    /// The source and the destination, if both tokens are pegs.
    pub fn pegs(self, record: &[Token]) -> Option<(Peg, Peg)> {
        let (first, second) = record[self.first].peg.zip(record[self.second].peg)?;
        Some(if self.backwards { (second, first) } else { (first, second) })
    }

    /// Whether another peg is named too. The "a" of "a disk" or of "de A a C" is none.
    pub fn has_third_name(self, record: &[Token]) -> bool {
        let before_a_word = |i: usize| record.get(i + 1).is_some_and(|t| t.kind == Kind::Word);
        let is_a_word = |i: usize| {
            record[i].is_any(&["a"]) && (before_a_word(i) || (self.first..self.second).contains(&i))
        };
        self.others(record, Kind::Name).any(|i| !is_a_word(i))
    }

    /// The places of the other tokens of a kind.
    pub fn others(self, record: &[Token], kind: Kind) -> impl DoubleEndedIterator<Item = usize> {
        (0..record.len())
            .filter(move |&i| record[i].kind == kind && i != self.first && i != self.second)
    }
}

/// Whether the number at this place is called a disk: "disk 2", "Disc #2".
pub fn is_disk(record: &[Token], place: usize) -> bool {
    is_labelled(record, place, DISK)
}

fn is_labelled(record: &[Token], place: usize, labels: &[&str]) -> bool {
    let label = record[..place].iter().rfind(|token| token.kind != Kind::Mark);
    label.is_some_and(|word| word.is_any(labels))
}

/// Whether a slip in the program stands where the disk's number should: "disk {n}", "disk -1".
pub fn lacks_its_disk(record: &[Token]) -> bool {
    const SLIPS: &[&str] = &["{", "$", "%", "n", "undefined", "none", "null", "nan"];
    record.windows(3).any(|three| {
        let [disk, next, then] = [three[0], three[1], three[2]];
        let is_a_minus = next.text == "-" && !disk.touches(&next) && next.touches(&then);
        let has_a_number = then.kind == Kind::Number;
        disk.is_any(DISK) && if has_a_number { is_a_minus } else { next.is_any(SLIPS) }
    })
}

/// Whether the number at this place says how many disks: "1 disk".
pub fn is_amount(record: &[Token], place: usize) -> bool {
    record.get(place + 1).is_some_and(|word| word.is_any(DISK) || word.is_any(DISKS))
}

/// Whether the record speaks of a whole tower: "Moving 3 disks from A to C".
pub fn is_about_a_tower(record: &[Token]) -> bool {
    record.windows(2).any(|two| two[0].kind == Kind::Number && two[1].is_any(DISKS))
}
