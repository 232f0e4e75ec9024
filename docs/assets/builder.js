// @ts-nocheck
// Build the recursion: the reader chooses the pegs and the order of three lines, and sees the result.
// No code is run. `follow` does what those three lines say.
/* global Position, Saved, Towers */
{
  const MAX_DISKS = 4;
  const BLANK = "____";
  const UNCHOSEN = "?";
  const KEY = "hanoi-builder";
  // The result lies between the lines and Run, so a reader who has come down to Run can see it.
  const FRAME = `
    <div class="view">
      <figure><figcaption class="made"></figcaption><svg class="towers" role="img"></svg></figure>
      <figure><figcaption>The call stack</figcaption><ol aria-label="The call stack"></ol></figure>
    </div>
    <p class="says" role="status"></p>
    <div class="controls">
      <button type="button" class="run">Run</button>
      <button type="button" class="restart">Start again</button>
    </div>`;
  const counted = (disks) => `${disks} ${disks === 1 ? "disk" : "disks"}`;

  // An answer has a word for each line, in order: its id, and then its choices. Line 0 is the move.
  const NO_ANSWER = "0?? 1??? 2???";
  const isAnswer = (text) => /^0[012?]{2} 1[012?]{3} 2[012?]{3}$/.test(text?.split(" ").toSorted().join(" "));
  const linesOf = (answer) => answer.split(" ").map(([id, ...choices]) => ({ id, isCall: id !== "0", choices }));
  const answerOf = (lines) => lines.map(({ id, choices }) => id + choices.join("")).join(" ");

  /**
   * Every move of a call. A line's `choices` are places in `pegs`: the start, the goal and the spare.
   * `path` has the id of each line that has led here.
   */
  function* follow(lines, disks, pegs, callers = [], path = []) {
    const stack = [...callers, `${counted(disks)} from ${pegs[0]} to ${pegs[1]}, spare ${pegs[2]}`];
    for (const { id, isCall, choices } of disks > 0 ? lines : []) {
      const chosen = choices.map((place) => pegs[place]);
      if (isCall) {
        yield* follow(lines, disks - 1, chosen, stack, [...path, id]);
      } else {
        yield { disk: disks, from: chosen[0], to: chosen[1], stack, path: [...path, id] };
      }
    }
  }

  /** What the board shows, one picture after another. The last one has the result. */
  function* play(lines) {
    let position;
    for (let disks = 1; disks <= MAX_DISKS; disks++) {
      position = Position.start(disks);
      yield { position, says: `Now with ${counted(disks)}.` };
      for (const { disk, from, to, stack, path } of follow(lines, disks, ["A", "C", "B"])) {
        const [move, whyNot] = [`Move disk ${disk} from ${from} to ${to}`, position.whyNot(disk, from, to)];
        if (whyNot) {
          const cause = path.length > 1 ? "the marked lines lead to" : "the marked line says";
          const says = `With ${counted(disks)}, ${cause} "${move}". ${whyNot}`;
          return yield { position, disk, marked: path, stack, says, isLast: true };
        }
        position = position.after(disk, to);
        yield { position, disk, marked: path.slice(-1), stack, says: `${move}.` };
      }
      if (!position.isGatheredOn("C")) {
        const says = `With ${counted(disks)}, every move is legal, but the tower does not end on C.`;
        return yield { position, says, isLast: true };
      }
    }
    yield { position, says: "It works for 1, 2, 3 and 4 disks. You have built the recursion!", isLast: true };
  }

  /** The page has the function with an empty line before each of the three lines to fill in. */
  const addControls = (code) => {
    const names = code.textContent.match(/\b(from|source|to|target|spare)\b/g).slice(0, 3);
    const option = (name, place) => `<option value="${place}">${name}</option>`;
    const options = option(UNCHOSEN, UNCHOSEN) + names.map(option).join("");
    const [head, ...parts] = code.innerHTML.split("\n\n");
    const [last, ...tail] = parts.pop().split("\n");
    const lines = [...parts, last].map((html, index) => {
      const name = ["the move", "one inner call", "the other inner call"][index];
      let count = 0;
      const menu = () =>
        `<select aria-label="Peg ${++count} of ${name}" autocomplete="off">${options}</select><span class="on-paper">${BLANK}</span>`;
      const button = (way, sign) =>
        `<button type="button" class="${way}" aria-label="Put ${name} further ${way}">${sign}</button>`;
      return `<span class="line" data-line="${index}"><span>${html.replaceAll(BLANK, menu)}</span>${
        button("up", "↑") + button("down", "↓")
      }</span>`;
    });
    code.innerHTML = `${head}<span class="steps">${lines.join("")}</span>${tail.join("\n")}`;
  };

  const start = (box) => {
    const codes = [...box.querySelectorAll("[data-language] code")];
    codes.forEach(addControls);
    box.querySelectorAll(".code-bar").forEach((bar) => bar.remove());
    box.insertAdjacentHTML("beforeend", FRAME);
    const find = (selector) => box.querySelector(selector);
    // The reader's three lines, in order. The same lines are shown in every language.
    let lines = [];
    let pictures = null;
    let timer = null;
    let towers = null;

    const show = ({ position, disk, marked = [], stack = [], says }) => {
      const disks = position.pegs.length;
      towers = towers?.disks === disks ? towers : new Towers(find("svg"), disks, MAX_DISKS);
      towers.draw(position.towers(), { marked: disk });
      find(".made").textContent = counted(disks);
      find("ol").innerHTML = stack.map((call) => `<li>${call}</li>`).join("");
      find("li:last-child")?.setAttribute("aria-current", "true");
      box.querySelectorAll(".line").forEach((it) => it.classList.toggle("running", marked.includes(it.dataset.line)));
      find(".says").textContent = says;
    };

    const stop = () => {
      clearInterval(timer);
      pictures = null;
      find(".run").textContent = "Run";
      find(".says").ariaLive = "polite";
    };

    const advance = (picture = pictures.next().value) => {
      if (picture.isLast) {
        stop();
      }
      show(picture);
    };

    const reset = (says) => {
      stop();
      for (const steps of box.querySelectorAll(".steps")) {
        lines.forEach(({ id, choices }, place) => {
          const line = steps.querySelector(`[data-line="${id}"]`);
          if (steps.children[place] !== line) {
            steps.children[place].before(line);
          }
          line.querySelectorAll("select").forEach((menu, index) => (menu.value = choices[index]));
          line.querySelector(".up").ariaDisabled = place === 0;
          line.querySelector(".down").ariaDisabled = place === lines.length - 1;
        });
      }
      show({ position: Position.start(1), says });
    };

    // What Start again has removed, until the next edit.
    let removed = null;
    const setRemoved = (answer) => {
      removed = answer === NO_ANSWER ? null : answer;
      find(".restart").textContent = removed ? "Undo" : "Start again";
    };

    const begin = (answer) => {
      lines = linesOf(answer);
      reset("Choose a peg in each menu, and put the three lines in order. Then press Run.");
    };

    const edit = () => {
      setRemoved(null);
      Saved.set(KEY, answerOf(lines));
      reset("Press Run to try it.");
    };

    const run = () => {
      const empty = [...box.querySelectorAll("[open] select")].find((menu) => menu.value === UNCHOSEN);
      // The page moves only if it must. In a window that is too low for both, the buttons win.
      ["[open] .steps", ".controls"].forEach((part) => find(part).scrollIntoView({ block: "nearest" }));
      if (empty) {
        reset("Some menus still show a question mark. Choose a peg in each one.");
        empty.focus();
      } else if (pictures) {
        advance([...pictures].at(-1));
      } else {
        pictures = play(lines);
        timer = setInterval(advance, 500);
        find(".run").textContent = "Skip to the result";
        // A screen reader could not keep up with the moves.
        find(".says").ariaLive = "off";
        advance();
      }
    };

    const lineOf = (control) => lines.find(({ id }) => id === control.closest(".line").dataset.line);
    for (const code of codes) {
      code.addEventListener("change", ({ target }) => {
        lineOf(target).choices = [...target.closest(".line").querySelectorAll("select")].map((it) => it.value);
        edit();
      });
      code.querySelectorAll("button").forEach((button) =>
        button.addEventListener("click", () => {
          const place = lines.indexOf(lineOf(button));
          const other = place + (button.matches(".up") ? -1 : 1);
          lines = lines[other] ? lines.with(place, lines[other]).with(other, lines[place]) : lines;
          edit();
          button.focus();
        }),
      );
    }
    find(".run").addEventListener("click", run);
    find(".restart").addEventListener("click", () => {
      const answer = removed ?? NO_ANSWER;
      setRemoved(removed ? null : answerOf(lines));
      Saved.set(KEY, answer);
      begin(answer);
    });
    begin(isAnswer(Saved.get(KEY)) ? Saved.get(KEY) : NO_ANSWER);
  };

  document.querySelectorAll(".builder").forEach(start);
}
