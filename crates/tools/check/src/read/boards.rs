//! Reads a list of boards. A board is three groups that hold each disk once, and two boards in a
//! row give a move.

use hanoi_core::{Board, Peg};

use super::found::{Doubt, Line, Step, Stop, Visit};
use crate::options::Options;
use crate::referee::ListedMove;
use crate::text::names::{Names, Set};
use crate::text::tokens::{Token, tokens};
use crate::text::words;

/// The word that says what a group is, such as "Peg", is within so many tokens of its name.
const HEADING: usize = 8;

/// The disks on one peg.
struct Group {
    /// The peg's name, what that name can mean, and the word before it.
    name: String,
    meanings: Vec<(Set, Peg)>,
    heading: String,
    disks: Vec<u32>,
}

pub struct Boards<'a> {
    names: &'a Names,
    /// The peg of each disk, smallest first.
    start: Vec<Peg>,
    position: Vec<Peg>,
    /// The groups of a board that has one line for each peg.
    groups: Vec<Group>,
    /// How many groups are on one line, once a board has been seen.
    per_line: Option<usize>,
    /// Whether the disks of a peg are written from the smallest up.
    order: Option<bool>,
    pub pegs: Option<[String; 3]>,
}

impl<'a> Boards<'a> {
    pub fn new(start: &Board, names: &'a Names) -> Boards<'a> {
        let (groups, per_line, order, pegs) = Default::default();
        Boards { names, start: start.pegs(), position: start.pegs(), groups, per_line, order, pegs }
    }

    /// The reader after these lines, if it finds a move in them.
    pub fn find(lines: &[Line], options: &Options, names: &'a Names) -> Option<Boards<'a>> {
        let mut boards = Boards::new(&options.start, names);
        let has_digits = |line: &Line| line.text.contains(|c: char| c.is_ascii_digit());
        let has_a_move =
            |line| matches!(boards.read(line, &mut |_| Err(Stop::Enough)), Err(Stop::Enough));
        let is_worth_a_try = options.patterns.is_empty() && lines.iter().any(has_digits);
        (is_worth_a_try && lines.iter().any(has_a_move)).then_some(boards)
    }

    /// Gives `visit` the moves that this line completes, and says whether it is a part of a board.
    pub fn read(&mut self, line: &Line, visit: Visit) -> Result<bool, Stop> {
        let tokens = &tokens(&line.text, self.names);
        let groups = groups(tokens);
        let per_line = groups.len().min(3);
        let heading_differs =
            |old: &Group| groups.first().is_none_or(|new| new.heading != old.heading);
        if per_line != 1 || self.groups.last().is_some_and(heading_differs) {
            self.groups.clear();
        }
        let unsure = |doubt| Err(Stop::Unsure(line.clone(), doubt));
        if per_line == 2 && self.per_line == Some(3) && words::has(tokens, "[") {
            return unsure(Doubt::BadBoard);
        }
        if matches!(per_line, 0 | 2) || self.per_line.is_some_and(|usual| usual != per_line) {
            return Ok(false);
        }

        for group in groups {
            self.groups.push(group);
            if self.groups.len() < 3 {
                continue;
            }
            let position = match self.position() {
                Ok(position) => position,
                Err(doubt) if self.per_line.is_some() => return unsure(doubt),
                Err(_) => {
                    self.groups.remove(0);
                    continue;
                }
            };
            self.groups.clear();
            self.per_line = Some(per_line);
            let before = std::mem::replace(&mut self.position, position);
            let moved: Vec<usize> =
                (0..before.len()).filter(|&i| before[i] != self.position[i]).collect();
            match moved[..] {
                [] if before != self.start && words::has(tokens, "step move") => {
                    return unsure(Doubt::SameBoard);
                }
                [] => {}
                [index] => {
                    let (from, to) = (before[index], self.position[index]);
                    let listed = ListedMove { disk: Some(index as u32 + 1), from, to };
                    visit(Step { line: line.number, text: &line.text, listed })?;
                }
                _ if moved.len() == before.len() && self.position == self.start => {
                    return Err(Stop::SecondSolution(line.number));
                }
                _ => return Err(Stop::Jump(line.number, moved.len())),
            }
        }
        // The end of a piece would cut a board in two.
        if line.goes_on { unsure(Doubt::ManyBoards) } else { Ok(true) }
    }

    /// The peg of each disk, if the three groups are a board.
    fn position(&mut self) -> Result<Vec<Peg>, Doubt> {
        let named = self.groups[0].meanings.iter().find_map(|&(set, _)| {
            let [a, b, c] = Peg::ALL
                .map(|peg| self.groups.iter().find(|group| group.meanings.contains(&(set, peg))));
            Some([a?, b?, c?])
        });
        let [one, two, three] = [0, 1, 2].map(|index| &self.groups[index].name);
        if !two.is_empty() && (one == two || two == three || one == three) {
            return Err(Doubt::BadBoard);
        }
        // The disks count from 0 if there is no disk N. If there is one, a 0 is an empty place.
        let largest = self.groups.iter().flat_map(|group| &group.disks).max();
        let offset =
            usize::from(largest.is_some_and(|&disk| disk as usize + 1 == self.start.len()));
        let (mut position, mut order) = (vec![None; self.start.len()], self.order);
        let in_order = named.unwrap_or([0, 1, 2].map(|index| &self.groups[index]));
        for (group, peg) in in_order.into_iter().zip(Peg::ALL) {
            let disks = group.disks.iter().map(|&disk| disk as usize + offset);
            let disks: Vec<usize> = disks.filter(|&disk| disk > 0).collect();
            for &disk in &disks {
                let place = position.get_mut(disk - 1).filter(|place| place.is_none());
                *place.ok_or(Doubt::BadBoard)? = Some(peg);
            }
            for rises in disks.windows(2).map(|two| two[0] < two[1]) {
                if *order.get_or_insert(rises) != rises {
                    return Err(Doubt::BoardOutOfOrder);
                }
            }
        }
        let position = position.into_iter().collect::<Option<_>>().ok_or(Doubt::BadBoard)?;
        self.order = order;
        self.pegs = self.pegs.take().or_else(|| Some(named?.map(|group| group.name.clone())));
        Ok(position)
    }
}

/// The groups on a line: in brackets, or else after the names of pegs, or else between bars.
fn groups(tokens: &[Token]) -> Vec<Group> {
    let group = |name: Option<usize>, inside: &[Token]| Group {
        name: name.map_or(String::new(), |at| tokens[at].text.to_owned()),
        meanings: name.map_or(Vec::new(), |at| tokens[at].meanings.to_vec()),
        heading: name
            .and_then(|at| tokens[..at].iter().rev().take(HEADING).find(|it| it.is_word()))
            .map_or(String::new(), |word| word.lower.to_string()),
        disks: inside.iter().filter(|token| token.is_number()).map(Token::value).collect(),
    };
    let is_a_disk = |token: &&Token| token.is_number() || token.text == ",";
    let (mut bracketed, mut name) = (Vec::new(), None);
    let mut place = 0;
    while let Some(token) = tokens.get(place) {
        let opens = token.is_in("[ ( {");
        let end =
            place + 1 + tokens[place + 1..].iter().take_while(|it| opens && is_a_disk(it)).count();
        if opens && tokens.get(end).is_some_and(|it| it.is_in("] ) }")) {
            bracketed.push(group(name.take(), &tokens[place..end]));
            place = end;
        } else if !token.meanings.is_empty() {
            name = Some(place);
        }
        place += 1;
    }
    if !bracketed.is_empty() {
        return bracketed;
    }
    let is_a_name = |&at: &usize| {
        let next = tokens.get(at + 1);
        let labels_another = next.is_some_and(|it| it.is_word() && tokens[at].text.len() > 1);
        !tokens[at].meanings.is_empty()
            && !labels_another
            && (tokens[at].is_word() || next.is_some_and(|it| it.is_in(": = |")))
    };
    let mut names: Vec<usize> = (0..tokens.len()).filter(is_a_name).collect();
    if names.iter().any(|&at| tokens[at].is_word()) {
        names.retain(|&at| tokens[at].is_word());
    }
    let cells: Vec<&[Token]> = tokens.split(|token| token.is_in("| / ;")).collect();
    if cells.len() == 3 && !tokens.iter().any(Token::is_word) && names.len() < 3 {
        return cells.into_iter().map(|cell| group(None, cell)).collect();
    }
    let ends = names.iter().skip(1).copied().chain([tokens.len()]);
    names.iter().zip(ends).map(|(&at, end)| group(Some(at), &tokens[at + 1..end])).collect()
}
