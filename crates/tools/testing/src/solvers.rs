//! Recursive solvers with slips, as a student would write them. They share no code with the model
//! that the grader uses.

/// One line of a solver. Pegs are places in the parameters `from, to, spare`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Call([usize; 3]),
    ReturnCall([usize; 3]),
    Print([usize; 2]),
    Nothing,
}

/// `if n == at`, which may print a move and may return.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub at: i64,
    pub prints: Option<[usize; 2]>,
    pub returns: bool,
}

#[derive(Clone, Debug)]
pub struct Solver {
    pub tests: Vec<Test>,
    pub lines: [Line; 3],
    pub order: [usize; 3],
    pub outer: [usize; 3],
    pub extra_disks: i64,
    /// The parts that have a slip.
    pub parts: Vec<&'static str>,
}

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const PARTS: [&str; 6] = ["base-case", "first-call", "move", "second-call", "order", "outer-call"];

impl Solver {
    /// With a base case of 0, and of 1.
    pub fn right() -> [Solver; 2] {
        [(0, None), (1, Some([0, 1]))].map(|(at, prints)| Solver {
            tests: vec![Test { at, prints, returns: true }],
            lines: [Line::Call([0, 2, 1]), Line::Print([0, 1]), Line::Call([2, 1, 0])],
            order: ORDERS[0],
            outer: ORDERS[0],
            extra_disks: 0,
            parts: Vec::new(),
        })
    }

    /// Every way to add a slip, in a later part than those that it has.
    pub fn with_a_slip(&self) -> Vec<Solver> {
        let mut all = Vec::new();
        let mut add = |part: usize, change: &dyn Fn(&mut Solver)| {
            if PARTS[part..].iter().all(|later| !self.parts.contains(later)) {
                let mut solver = self.clone();
                change(&mut solver);
                solver.parts.push(PARTS[part]);
                all.push(solver);
            }
        };
        if self.tests[0].at == 0 {
            add(0, &|it| it.tests.push(Test { at: 1, prints: None, returns: true }));
            add(0, &|it| it.tests[0].prints = Some([0, 1]));
            add(0, &|it| it.tests.push(Test { at: 1, prints: Some([0, 1]), returns: false }));
        }
        for order @ [from, to, _] in ORDERS {
            for (line, wrong) in [Line::Call(order), Line::Print([from, to]), Line::Call(order)]
                .into_iter()
                .enumerate()
            {
                if wrong != self.lines[line] {
                    add(line + 1, &|it| it.lines[line] = wrong);
                }
            }
            if order != ORDERS[0] {
                add(4, &|it| it.order = order);
                add(5, &|it| it.outer = order);
                if self.tests[0].at == 1 {
                    add(0, &|it| it.tests[0].prints = Some([from, to]));
                }
            }
        }
        (0..3).for_each(|line| add(line + 1, &|it| it.lines[line] = Line::Nothing));
        add(1, &|it| it.lines[0] = Line::ReturnCall([0, 2, 1]));
        [-1, 1].into_iter().for_each(|extra| add(5, &|it| it.extra_disks = extra));
        all
    }

    pub fn with_one_slip() -> Vec<Solver> {
        Solver::right().iter().flat_map(Solver::with_a_slip).collect()
    }

    /// What it prints, or `None` if its recursion does not end.
    pub fn run(&self, disks: i64, names_disks: bool) -> Option<String> {
        let mut text = String::new();
        let pegs = self.outer.map(|place| ['A', 'C', 'B'][place]);
        self.call(disks + self.extra_disks, pegs, &mut |n, from, to| {
            text += &match names_disks {
                true => format!("Move disk {n} from {from} to {to}\n"),
                false => format!("{from} -> {to}\n"),
            };
        })?;
        Some(text)
    }

    fn call(&self, n: i64, pegs: [char; 3], print: &mut dyn FnMut(i64, char, char)) -> Option<()> {
        if n < self.tests[0].at {
            return None;
        }
        for test in self.tests.iter().filter(|test| test.at == n) {
            test.prints.inspect(|&[from, to]| print(n, pegs[from], pegs[to]));
            if test.returns {
                return Some(());
            }
        }
        for line in self.order.map(|place| self.lines[place]) {
            match line {
                Line::Call(order) => self.call(n - 1, order.map(|it| pegs[it]), print)?,
                Line::ReturnCall(order) => {
                    return self.call(n - 1, order.map(|it| pegs[it]), print);
                }
                Line::Print([from, to]) => print(n, pegs[from], pegs[to]),
                Line::Nothing => {}
            }
        }
        Some(())
    }
}
