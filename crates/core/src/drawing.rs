use std::fmt;

use crate::{Board, Peg};

/// Draws the towers side by side, with each disk's number at its centre.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let height = self.disks().get() as usize;
        let width = 2 * height + 1;
        let row = |[a, b, c]: [String; 3]| {
            format!("{a:^width$}  {b:^width$}  {c:^width$}").trim_end().to_owned()
        };
        for level in (0..height).rev() {
            let cells = Peg::ALL.map(|peg| match self.tower(peg).get(level) {
                Some(&disk) => format!("{disk:=^0$}", 2 * disk as usize + 1),
                None => "|".to_owned(),
            });
            writeln!(f, "{}", row(cells))?;
        }
        write!(f, "{}", row(Peg::ALL.map(|peg| peg.to_string())))
    }
}
