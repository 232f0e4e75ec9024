//! The flags that choose the start, the goal and the rule. Each command adds its own `--to`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi_core::{Board, Disks, Move, Peg, Route};
use hanoi_restricted::Rule;

use crate::failure::Failure;
use crate::position;

/// 3^40 - 1 fits a `u64`.
const MAX_RESTRICTED_DISKS: u32 = 40;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Where the tower starts: A, B or C for the first, second or third peg
    #[arg(long, value_name = "PEG", default_value = "A")]
    pub from: Peg,
    /// Start from a position: the peg of each disk, smallest first, as in CAB
    #[arg(long, value_name = "POS", value_parser = parse_position, conflicts_with = "from")]
    start: Option<Board>,
    /// End in a position
    #[arg(long, value_name = "POS", value_parser = parse_position, conflicts_with = "to")]
    pub goal: Option<Board>,
    /// adjacent: no move between A and C. cyclic: only A to B, B to C and C to A
    #[arg(long, default_value = "classic", value_parser = rule_names())]
    pub rule: Rule,
}

pub struct Puzzle {
    pub start: Board,
    pub goal: Board,
    pub rule: Rule,
}

fn rule_names() -> impl TypedValueParser<Value = Rule> {
    let named = |name: String| Rule::ALL.iter().copied().find(|rule| rule.name() == name);
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name()))
        .map(move |name| named(name).expect("clap has checked the name"))
}

fn parse_position(text: &str) -> Result<Board, String> {
    let peg = |c: char| c.to_string().parse().map_err(|why| format!("{c:?} is not a peg; {why}"));
    let pegs: Vec<Peg> = text.chars().map(peg).collect::<Result<_, _>>()?;
    let too_many = |_| format!("it has {} disks, and the limit is {}", pegs.len(), Disks::MAX);
    let disks = Disks::new(pegs.len() as u32).map_err(too_many)?;
    Ok(Board::from_fn(disks, |disk| pegs[disk as usize - 1]))
}

impl Args {
    pub fn has_a_position(&self) -> bool {
        self.start.is_some() || self.goal.is_some()
    }

    /// The classic puzzle, with a whole tower.
    pub fn is_usual(&self) -> bool {
        !self.has_a_position() && self.rule == Rule::Classic
    }

    /// For a flag that works only in the usual puzzle.
    pub fn usual_route(&self, flag: &str, to: Peg) -> Result<Route, Failure> {
        if !self.is_usual() {
            return Err(Failure::Usage(format!(
                "{flag} does not work with --start, --goal or --rule"
            )));
        }
        position::route(self.from, to)
    }

    /// Without `disks`, a position gives the number, or else it is 3.
    pub fn puzzle(&self, disks: Option<Disks>, to: Peg) -> Result<Puzzle, Failure> {
        let refuse = |why: String| Err(Failure::Usage(why));
        let flags = [("--start", &self.start), ("--goal", &self.goal)];
        let given =
            || flags.iter().filter_map(|(flag, board)| Some((flag, board.as_ref()?.disks())));
        let disks = disks.or(given().next().map(|(_, length)| length));
        let disks = disks.unwrap_or(Disks::new(3).expect("3 is few enough"));
        if let Some((flag, length)) = given().find(|(_, length)| *length != disks) {
            return refuse(format!(
                "{flag} needs one letter for each disk: it has {length}, and the puzzle has {disks}"
            ));
        }
        if !self.has_a_position() {
            position::route(self.from, to)?;
        }
        let start = self.start.clone().unwrap_or(Board::new(disks, self.from));
        let goal = self.goal.clone().unwrap_or(Board::new(disks, to));
        let rule = self.rule;
        if rule != Rule::Classic && start.tower_peg().and(goal.tower_peg()).is_none() {
            return refuse(format!(
                "--rule {rule} needs a whole tower at the start and at the goal"
            ));
        }
        if rule != Rule::Classic && disks.get() > MAX_RESTRICTED_DISKS {
            return refuse(format!("--rule {rule} takes up to {MAX_RESTRICTED_DISKS} disks"));
        }
        Ok(Puzzle { start, goal, rule })
    }
}

impl Puzzle {
    /// The number of moves of a shortest solution, and the moves.
    pub fn solution(&self) -> (u64, impl Iterator<Item = Move> + use<>) {
        hanoi_check::shortest_paths(&self.start, &self.goal, self.rule).remove(0)
    }
}
