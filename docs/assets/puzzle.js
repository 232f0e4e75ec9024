// @ts-nocheck
// The puzzle to play, on the first page.
/* global PEGS, Position, Towers, loadData, onKeys */
{
  const FRAME = `
    <p class="says" role="status"></p>
    <div class="pegs">
      <svg class="towers" role="img"></svg>
      ${PEGS.map(() => '<button type="button"></button>').join("")}
    </div>
    <div class="controls">
      <button type="button" class="undo">Undo</button>
      <button type="button" class="hint">Hint</button>
      <button type="button" class="restart">Start again</button>
      <label>Disks <select autocomplete="off">
        ${[1, 2, 3, 4, 5, 6].map((disks) => `<option>${disks}</option>`).join("")}
      </select></label>
      <span class="count"></span>
    </div>`;
  // In pixels. A disk that is let go further than this from the pegs goes back.
  const REACH = 40;
  const counted = (moves) => `${moves} ${moves === 1 ? "move" : "moves"}`;

  const start = (box) => {
    box.innerHTML = FRAME;
    const find = (selector) => box.querySelector(selector);
    const buttons = [...box.querySelectorAll(".pegs button")];
    const hints = loadData("hints");
    let drawing = null;
    // Every position so far.
    let history = [];
    // The peg whose top disk is picked up, or null.
    let lifted = null;

    const position = () => history.at(-1);
    const liftedDisk = () => (lifted ? position().top(lifted) : 0);

    /** A disk that is being dragged is drawn above the peg `over`. */
    const show = (message, { marked = liftedDisk(), over } = {}) => {
      const drawn = over ? position().after(liftedDisk(), over) : position();
      const towers = drawn.towers().map((tower) => tower.toSorted((a, b) => (a === liftedDisk()) - (b === liftedDisk())));
      drawing.draw(towers, { marked, lifted: liftedDisk() });
      position().towers().forEach((tower, index) => {
        buttons[index].ariaLabel = `Peg ${PEGS[index]}: ${tower.join(", ") || "empty"}`;
      });
      find(".count").textContent = `Moves: ${history.length - 1}`;
      find(".undo").ariaDisabled = history.length === 1 && !lifted;
      find(".says").textContent = message;
    };

    const restart = () => {
      const disks = Number(find("select").value);
      drawing = new Towers(find("svg"), disks, 7.5);
      history = [Position.start(disks)];
      lifted = null;
      show("Drag a disk, or choose its peg and then another peg. You can also type A, B or C.");
    };

    const pickUp = (peg, over) => {
      lifted = position().top(peg) ? peg : null;
      const message = lifted ? `Disk ${liftedDisk()} is picked up. Choose a peg for it.` : `Peg ${peg} has no disk to pick up.`;
      show(message, { over: lifted && over });
    };

    const putBack = () => {
      if (lifted) {
        const message = `Disk ${liftedDisk()} is back on ${lifted}.`;
        lifted = null;
        show(message);
      }
    };

    const afterMove = (disk, peg) => {
      if (position().isGatheredOn("B")) {
        return "The whole tower is on B, but the goal is C. Go on, or start again.";
      } else if (!position().isGatheredOn("C")) {
        return `Disk ${disk} is on ${peg}.`;
      }
      const [made, fewest] = [history.length - 1, 2 ** position().pegs.length - 1];
      const rating = made === fewest ? "No solution is shorter." : `The shortest solution has ${counted(fewest)}.`;
      return `Solved in ${counted(made)}! ${rating}`;
    };

    const putDown = (peg) => {
      const [disk, whyNot] = [liftedDisk(), position().whyNot(liftedDisk(), lifted, peg)];
      if (peg === lifted) {
        putBack();
      } else if (whyNot) {
        show(`${whyNot} Choose another peg.`);
      } else {
        history.push(position().after(disk, peg));
        lifted = null;
        show(afterMove(disk, peg));
      }
    };

    const choose = (peg) => (lifted ? putDown(peg) : pickUp(peg));

    const undo = () => {
      const undone = history.length > 1 && history.pop();
      show(undone ? "The last move is undone." : "There is no move to undo.");
    };

    const giveHint = (all) => {
      const hint = all[position().pegs];
      lifted = null;
      if (hint) {
        const move = `Move disk ${hint.disk} from ${PEGS[hint.from]} to ${PEGS[hint.to]}.`;
        show(`${move} From here the shortest way takes ${counted(hint.moves)}.`, { marked: hint.disk });
      } else {
        show("The puzzle is solved. Try it with another number of disks.");
      }
    };

    // A press becomes a drag when it goes up, or reaches another peg. Until then it may still be a click.
    let drag = null;
    const pegAt = ({ clientX }) => PEGS[buttons.findLastIndex((it) => it.getBoundingClientRect().left <= clientX)] ?? "A";
    const hasLeft = (event) => pegAt(event) !== drag.from || drag.y - event.clientY > Towers.DISK_HEIGHT;
    const isNear = ({ clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = find(".pegs").getBoundingClientRect();
      return Math.max(left - x, x - right, top - y, y - bottom) <= REACH;
    };
    find(".pegs").addEventListener("pointerdown", (event) => (drag = { from: pegAt(event), y: event.clientY, hasLeft: false }));
    addEventListener("pointermove", (event) => {
      if (drag && event.buttons && (drag.hasLeft ||= hasLeft(event))) {
        pickUp(drag.from, isNear(event) ? pegAt(event) : drag.from);
      }
    });
    addEventListener("pointerup", (event) => {
      if (drag?.hasLeft && lifted) {
        isNear(event) ? putDown(pegAt(event)) : putBack();
      }
      // The browser may still send a click.
      setTimeout(() => (drag = null));
    });

    buttons.forEach((button, index) => button.addEventListener("click", () => drag?.hasLeft || choose(PEGS[index])));
    find(".undo").addEventListener("click", () => (lifted ? putBack() : undo()));
    find(".hint").addEventListener("click", () => hints.then(giveHint, (error) => show(error.message)));
    find(".restart").addEventListener("click", restart);
    find("select").addEventListener("change", restart);
    const focusPeg = (change) => () => buttons[buttons.indexOf(document.activeElement) + change]?.focus();
    onKeys(box, {
      ...Object.fromEntries(PEGS.map((peg) => [peg, () => choose(peg)])),
      ArrowLeft: focusPeg(-1),
      ArrowRight: focusPeg(1),
      Escape: putBack,
      " ": () => {},
    });
    find("select").value = 3;
    restart();
  };

  document.querySelectorAll(".puzzle").forEach(start);
}
