//! What lists call the three pegs.

use std::str::FromStr;

use hanoi_core::Peg;

/// The sets of names that need no `--pegs`. Spaces part the synonyms for one peg. Where two sets
/// suit a list equally well, the earlier one is taken.
const KNOWN: &[[&str; 3]] = &[
    ["A", "B", "C"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["P", "Q", "R"],
    ["I", "II", "III"],
    ["left", "middle centre center mid", "right"],
    ["L", "M C", "R"],
    ["first one", "second two", "third three last"],
    [
        "source src start origin initial begin beginning beg init",
        "auxiliary auxillary auxilary aux spare helper help temporary temp tmp via using buffer \
         intermediate inter middle mid extra other storage transit work",
        "destination dest dst des target tgt goal end final finish",
    ],
    // The initials of those roles, in which T is the target or else the temporary peg.
    ["S O F", "A H B I M V U", "D T G E"],
    ["S O", "T", "D G E F"],
];

/// The names of the first, second and third peg. It is parsed from text like `red,green,blue`.
#[derive(Clone, Debug)]
pub struct PegNames {
    /// Longest first, so that no name hides one that starts with it.
    names: Vec<(String, Peg)>,
    /// The first name given for each peg.
    pub(super) usual: [String; 3],
    /// Whether the pegs are numbers, and so look just like disks and move numbers.
    pub(super) numeric: bool,
}

impl PegNames {
    fn new(synonyms: [Vec<&str>; 3]) -> PegNames {
        let of = |peg: Peg| synonyms[peg as usize].iter().map(move |&name| (name.to_owned(), peg));
        let mut names: Vec<_> = Peg::ALL.into_iter().flat_map(of).collect();
        names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        let numeric = names.iter().all(|(name, _)| name.bytes().all(|b| b.is_ascii_digit()));
        PegNames { names, usual: synonyms.map(|names| names[0].to_owned()), numeric }
    }

    pub(super) fn known() -> Vec<PegNames> {
        KNOWN.iter().map(|set| PegNames::new(set.map(|names| names.split(' ').collect()))).collect()
    }

    /// The length and the peg of each name that `text` starts with, in any letter case.
    pub(super) fn starting<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (usize, Peg)> + 'a {
        self.names.iter().filter_map(move |(name, peg)| {
            same(text.get(..name.len())?, name).then_some((name.len(), *peg))
        })
    }

    /// The peg with just this name.
    pub(super) fn peg(&self, word: &str) -> Option<Peg> {
        self.names.iter().find(|(name, _)| same(name, word)).map(|&(_, peg)| peg)
    }

    /// Whether `word` is the start of a name, as when a program is killed in mid-word.
    pub(super) fn is_cut_short(&self, word: &str) -> bool {
        self.names
            .iter()
            .any(|(name, _)| name.get(..word.len()).is_some_and(|start| same(start, word)))
    }
}

/// Equal but for letter case.
pub(super) fn same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
        || (!one.is_ascii() && one.to_lowercase() == other.to_lowercase())
}

impl FromStr for PegNames {
    type Err = String;

    fn from_str(text: &str) -> Result<PegNames, String> {
        match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
            [a, b, c] if ![a, b, c].contains(&"") && !same(a, b) && !same(a, c) && !same(b, c) => {
                Ok(PegNames::new([vec![a], vec![b], vec![c]]))
            }
            _ => Err("give three different names, as in red,green,blue".to_owned()),
        }
    }
}
