// @ts-nocheck
// The rules of the puzzle, for the puzzle to play and for the reader's own recursion.
/* exported Position, PEGS */

const PEGS = ["A", "B", "C"];

/** Where every disk is. It never changes: a move makes a new one. */
class Position {
  /** `pegs` has the peg of each disk, smallest first, such as "CAB". */
  constructor(pegs) {
    this.pegs = pegs;
  }

  static start(disks) {
    return new Position("A".repeat(disks));
  }

  /** The top disk of a peg, or 0. */
  top(peg) {
    return this.pegs.indexOf(peg) + 1;
  }

  /** The disks on each peg, bottom first. */
  towers() {
    return PEGS.map((peg) => [...this.pegs].flatMap((it, index) => (it === peg ? [index + 1] : [])).reverse());
  }

  isGatheredOn(peg) {
    return [...this.pegs].every((it) => it === peg);
  }

  /** The rule that this move breaks, as a sentence. Undefined if it breaks none. */
  whyNot(disk, from, to) {
    const [top, below] = [this.top(from), this.top(to)];
    if (top === 0) {
      return `Peg ${from} is empty.`;
    } else if (top !== disk) {
      return `The top disk of ${from} is disk ${top}, and not disk ${disk}.`;
    } else if (from === to) {
      return "A disk must go to another peg.";
    } else if (below > 0 && below < disk) {
      return `Disk ${disk} cannot go on disk ${below}, because disk ${below} is smaller.`;
    }
  }

  after(disk, to) {
    return new Position([...this.pegs].with(disk - 1, to).join(""));
  }
}
