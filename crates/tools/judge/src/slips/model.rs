//! A recursive solver whose parts can each slip, and the moves that it then makes.

use hanoi_core::{Move, Peg};

/// What a peg is for in one call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start,
    Goal,
    Spare,
}

/// From one peg to another. For a call, that also settles the spare.
pub type Way = (Role, Role);

use Role::{Goal, Spare, Start};

pub const DIRECT: Way = (Start, Goal);
pub const ASIDE: Way = (Start, Spare);
pub const BACK: Way = (Spare, Goal);
const WAYS: [Way; 6] = [DIRECT, ASIDE, BACK, (Goal, Start), (Spare, Start), (Goal, Spare)];

/// One of the three steps of the algorithm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    FirstCall,
    Move,
    SecondCall,
}

const STEPS: [Step; 3] = [Step::FirstCall, Step::Move, Step::SecondCall];

impl Step {
    pub fn right_way(self) -> Way {
        [ASIDE, DIRECT, BACK][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    ReturnsAtOne,
    /// With the number that it prints for the disk.
    MovesAtZero(i32),
    GoesOnAtOne,
    WrongWayAtOne(Way),
    WrongWay(Step, Way),
    Missing(Step),
    ReturnsFirstCall,
    Order([Step; 3]),
    OuterWay(Way),
    /// So many disks more than were asked for.
    OuterDisks(i32),
    FixedSpare,
    /// This inner call always gets the pegs that it gets in the outermost call.
    FixedPegs(Step),
    /// The move always names these pegs: in the base case, in the other calls, or in both.
    InQuotes {
        way: Way,
        at_one: bool,
        above_one: bool,
    },
    /// `--n` in the first inner call. The base case has `==`, or else `<=`.
    LoweredInPlace {
        stops_below: bool,
    },
    /// `n--` in the second inner call.
    LoweredTooLate,
}

impl Slip {
    /// Every slip that may occur together with another.
    pub fn all() -> Vec<Slip> {
        let other_than = |right: Way| WAYS.into_iter().filter(move |&way| way != right);
        let mut all = vec![Slip::ReturnsAtOne, Slip::MovesAtZero(0), Slip::MovesAtZero(1)];
        all.push(Slip::GoesOnAtOne);
        all.extend(other_than(DIRECT).map(Slip::WrongWayAtOne));
        all.push(Slip::ReturnsFirstCall);
        for step in STEPS {
            all.extend(other_than(step.right_way()).map(|way| Slip::WrongWay(step, way)));
            all.push(Slip::Missing(step));
        }
        all.extend([Step::FirstCall, Step::SecondCall].map(Slip::FixedPegs));
        let orders = [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        all.extend(orders.map(|order| Slip::Order(order.map(|place| STEPS[place]))));
        all.extend(other_than(DIRECT).map(Slip::OuterWay));
        all.extend([Slip::OuterDisks(-1), Slip::OuterDisks(1)]);
        all
    }

    /// The slips that are tried only by themselves.
    pub fn alone() -> Vec<Slip> {
        let lowered = [false, true].map(|stops_below| Slip::LoweredInPlace { stops_below });
        [Slip::FixedSpare, Slip::LoweredTooLate].into_iter().chain(lowered).collect()
    }

    /// These make the same moves as inner calls that both have the wrong pegs, and are as likely.
    pub fn in_quotes() -> impl Iterator<Item = Slip> {
        let places = [(true, true), (true, false), (false, true)];
        WAYS.into_iter().flat_map(move |way| {
            places.map(|(at_one, above_one)| Slip::InQuotes { way, at_one, above_one })
        })
    }

    /// The part of the solver that it is in, as the JSON names it.
    pub fn part(self) -> &'static str {
        match self {
            Slip::ReturnsAtOne | Slip::MovesAtZero(_) => "base-case",
            Slip::GoesOnAtOne | Slip::WrongWayAtOne(_) => "base-case",
            Slip::WrongWay(step, _) | Slip::Missing(step) | Slip::FixedPegs(step) => {
                ["first-call", "move", "second-call"][step as usize]
            }
            Slip::ReturnsFirstCall | Slip::LoweredInPlace { .. } => "first-call",
            Slip::LoweredTooLate => "second-call",
            Slip::InQuotes { above_one, .. } => {
                if above_one {
                    "move"
                } else {
                    "base-case"
                }
            }
            Slip::Order(_) => "order",
            Slip::OuterWay(_) | Slip::OuterDisks(_) => "outer-call",
            Slip::FixedSpare => "fixed-spare",
        }
    }
}

/// A model that makes so many moves is taken to go on for ever.
pub const MOST_MOVES: usize = 4000;

/// The start, the goal and the spare.
pub type Pegs = [Peg; 3];

/// One program: the right solver, but for its slips.
pub struct Model<'a> {
    pub slips: &'a [Slip],
    /// Whether its base case is 1 disk, and not 0. Both are right.
    pub stops_at_one: bool,
}

/// What a model does with one number of disks.
#[derive(Default)]
pub struct Behaviour {
    pub moves: Vec<Move>,
    /// After those moves, it calls itself until the stack overflows.
    pub is_endless: bool,
}

impl Model<'_> {
    /// `None` if the first call is below the base case. What happens then depends on whether the
    /// program says `==` or `<=`, which is no slip.
    pub fn run(&self, disks: u32, pegs: Pegs) -> Option<Behaviour> {
        let (mut disks, mut outer, mut behaviour) = (disks, pegs, Behaviour::default());
        for &slip in self.slips {
            match slip {
                Slip::OuterWay(way) => outer = turn(outer, way),
                Slip::OuterDisks(more) => disks = disks.checked_add_signed(more)?,
                _ => {}
            }
        }
        if disks == 0 && self.stops_at_one {
            return None;
        }
        self.call(disks.cast_signed(), outer, pegs, &mut behaviour);
        Some(behaviour)
    }

    /// `named` are the pegs that a program means when it writes their names.
    fn call(&self, disk: i32, mut pegs: Pegs, named: Pegs, out: &mut Behaviour) {
        self.body(disk, pegs, named, out);
        // That second call is the same call again. Here it is a loop, or our own stack would overflow.
        while self.slips == [Slip::LoweredTooLate]
            && disk > i32::from(self.stops_at_one)
            && !out.is_endless
        {
            pegs = turn(pegs, BACK);
            self.body(disk, pegs, named, out);
        }
    }

    fn body(&self, mut disk: i32, mut pegs: Pegs, named: Pegs, out: &mut Behaviour) {
        let has = |slip| self.slips.contains(&slip);
        if has(Slip::FixedSpare) {
            pegs[Spare as usize] = Peg::B;
        }
        let make = |disk: i32, way, is_base_case, out: &mut Behaviour| {
            let [from, to, _] = match (self.slips, is_base_case) {
                (&[Slip::InQuotes { way, at_one: true, .. }], true)
                | (&[Slip::InQuotes { way, above_one: true, .. }], false) => turn(named, way),
                _ => turn(pegs, way),
            };
            out.moves.extend((!out.is_endless).then_some(Move {
                disk: disk.cast_unsigned(),
                from,
                to,
            }));
            out.is_endless |= out.moves.len() == MOST_MOVES;
        };
        let is_below_the_base = disk < i32::from(self.stops_at_one);
        match disk {
            _ if out.is_endless => return,
            _ if is_below_the_base && has(Slip::LoweredInPlace { stops_below: true }) => return,
            _ if is_below_the_base => return out.is_endless = true,
            0 => {
                let printed = [0, 1].into_iter().find(|&disk| has(Slip::MovesAtZero(disk)));
                return printed.into_iter().for_each(|disk| make(disk, DIRECT, true, out));
            }
            1 if has(Slip::ReturnsAtOne) => return,
            1 if has(Slip::GoesOnAtOne) => make(1, DIRECT, true, out),
            1 if self.stops_at_one => {
                let way = WAYS.into_iter().find(|&way| has(Slip::WrongWayAtOne(way)));
                return make(1, way.unwrap_or(DIRECT), true, out);
            }
            _ => {}
        }
        let order = self.slips.iter().find_map(|slip| match slip {
            Slip::Order(order) => Some(*order),
            _ => None,
        });
        for step in order.unwrap_or(STEPS).into_iter().filter(|&step| !has(Slip::Missing(step))) {
            let way = WAYS.into_iter().find(|&way| has(Slip::WrongWay(step, way)));
            let way = way.unwrap_or(step.right_way());
            let inner = turn(if has(Slip::FixedPegs(step)) { named } else { pegs }, way);
            match step {
                Step::Move => make(disk, way, false, out),
                Step::SecondCall if has(Slip::LoweredTooLate) => {}
                _ => self.call(disk - 1, inner, named, out),
            }
            if step == Step::FirstCall && has(Slip::ReturnsFirstCall) {
                return;
            }
            disk -= i32::from(
                step == Step::FirstCall && matches!(self.slips, [Slip::LoweredInPlace { .. }]),
            );
        }
    }
}

/// The pegs of a call that goes this way.
fn turn(pegs: Pegs, (from, to): Way) -> Pegs {
    let (from, to) = (from as usize, to as usize);
    [pegs[from], pegs[to], pegs[3 - from - to]]
}
