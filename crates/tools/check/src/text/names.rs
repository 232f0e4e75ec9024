//! What lists call the three pegs.

use std::{borrow::Cow, str::FromStr};

use foldhash::HashMap;
use hanoi_core::Peg;
use unicode_normalization::UnicodeNormalization;

/// The names of the first, second and third peg. It is parsed from text like `red,green,blue`.
#[derive(Clone, Debug)]
pub struct PegNames(pub(crate) [String; 3]);

impl FromStr for PegNames {
    type Err = String;

    fn from_str(text: &str) -> Result<PegNames, String> {
        let text: String = text.nfkc().collect();
        let names: Vec<String> = text.split(',').map(|name| name.trim().to_owned()).collect();
        match &names.iter().map(|name| name.to_lowercase()).collect::<Vec<_>>()[..] {
            [a, b, c] if !names.contains(&String::new()) && a != b && a != c && b != c => {
                Ok(PegNames(names.try_into().expect("there are three")))
            }
            _ => Err("give three different names, as in red,green,blue".to_owned()),
        }
    }
}

/// A set of three names: its place in [`Names::sets`].
pub type Set = usize;

/// Every name that a list may use.
#[derive(Default)]
pub struct Names {
    /// The usual spelling of each set.
    pub sets: Vec<[String; 3]>,
    /// The names from `--pegs` in lower case, longest first. Each is one token, whatever is in it.
    pub given: Vec<String>,
    pegs: HashMap<String, Vec<(Set, Peg)>>,
    /// What [`Names::look_up`] finds for each ASCII character. A dense list has no longer tokens.
    short: Vec<(String, Vec<(Set, Peg)>)>,
}

impl Names {
    /// The given names, or else all the sets in names.txt.
    pub fn new(given: Option<&PegNames>) -> Names {
        let mut names = Names::default();
        if let Some(PegNames(given)) = given {
            names.add(given.iter().map(|name| vec![name.as_str()]).collect());
            names.given = names.pegs.keys().cloned().collect();
            names.given.sort_by_key(|name| std::cmp::Reverse(name.len()));
        } else {
            for row in include_str!("names.txt").lines().filter(|row| row.contains('|')) {
                names.add(row.split('|').map(|peg| peg.split_whitespace().collect()).collect());
            }
        }
        let entry = |(lower, meanings): (Cow<str>, &[_])| (lower.into_owned(), meanings.to_vec());
        names.short = ('\0'..='\x7f').map(|c| entry(names.look_up(&c.to_string()))).collect();
        names
    }

    fn add(&mut self, synonyms: Vec<Vec<&str>>) {
        for peg in Peg::ALL {
            for name in &synonyms[peg as usize] {
                self.pegs.entry(name.to_lowercase()).or_default().push((self.sets.len(), peg));
            }
        }
        self.sets.push(Peg::ALL.map(|peg| synonyms[peg as usize][0].to_owned()));
    }

    /// The word in lower case, and the sets that have it, each with the peg that it names there.
    #[inline(always)]
    pub fn look_up<'a>(&'a self, word: &'a str) -> (Cow<'a, str>, &'a [(Set, Peg)]) {
        if let &[byte] = word.as_bytes()
            && let Some((lower, meanings)) = self.short.get(usize::from(byte))
        {
            return (lower.into(), meanings);
        }
        let has_capitals = word.contains(char::is_uppercase);
        let lower = if has_capitals { Cow::from(word.to_lowercase()) } else { Cow::from(word) };
        let meanings = self.pegs.get(&*lower).map_or(&[][..], Vec::as_slice);
        (lower, meanings)
    }
}
