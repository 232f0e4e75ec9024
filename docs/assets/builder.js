// Build the recursion: the reader chooses the pegs and the order of three lines, and sees the result.
// No code is run. `follow` does what those three lines say.
/* global Position, Towers */
{
  const MAX_DISKS = 4;
  const BLANK = "____";
  const FRAME = `
    <div class="controls">
      <button type="button" class="run">Run</button>
      <button type="button" class="restart">Start again</button>
    </div>
    <p class="says" role="status"></p>
    <div class="view">
      <figure><figcaption class="made"></figcaption><svg class="towers" role="img"></svg></figure>
      <figure><figcaption>The call stack</figcaption><ol aria-label="The call stack"></ol></figure>
    </div>`;
  const counted = (disks) => `${disks} ${disks === 1 ? "disk" : "disks"}`;

  /** Every move of a call. A line's `choices` are places in `pegs`: the start, the goal and the spare. */
  function* follow(lines, disks, pegs, callers) {
    const stack = [...callers, `${counted(disks)} from ${pegs[0]} to ${pegs[1]}, spare ${pegs[2]}`];
    for (const line of disks > 0 ? lines : []) {
      const chosen = line.choices.map((place) => pegs[place]);
      if (line.isCall) {
        yield* follow(lines, disks - 1, chosen, stack);
      } else {
        yield { disk: disks, from: chosen[0], to: chosen[1], line, stack };
      }
    }
  }

  /** What the board shows, one picture after another. The last one has the result. */
  function* play(lines) {
    let position;
    for (let disks = 1; disks <= MAX_DISKS; disks++) {
      position = Position.start(disks);
      yield { position, says: `Now with ${counted(disks)}.` };
      for (const { disk, from, to, line, stack } of follow(lines, disks, ["A", "C", "B"], [])) {
        const [move, whyNot] = [`Move disk ${disk} from ${from} to ${to}`, position.whyNot(disk, from, to)];
        if (whyNot) {
          const says = `With ${counted(disks)}, the marked line says "${move}". ${whyNot}`;
          return yield { position, disk, line, stack, says, isLast: true };
        }
        position = position.after(disk, to);
        yield { position, disk, line, stack, says: `${move}.` };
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
    const options = option("?", "") + names.map(option).join("");
    const [head, ...parts] = code.innerHTML.split("\n\n");
    const [last, ...tail] = parts.pop().split("\n");
    const lines = [...parts, last].map((html, index) => {
      const name = ["the move", "one inner call", "the other inner call"][index];
      let count = 0;
      const menu = () => `<select aria-label="Peg ${++count} of ${name}" autocomplete="off">${options}</select>`;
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

    const show = ({ position, disk, line, stack = [], says }) => {
      const disks = position.pegs.length;
      towers = towers?.disks === disks ? towers : new Towers(find("svg"), disks, MAX_DISKS + 0.5);
      towers.draw(position.towers(), { marked: disk });
      find(".made").textContent = counted(disks);
      find("ol").innerHTML = stack.map((call) => `<li>${call}</li>`).join("");
      find("li:last-child")?.setAttribute("aria-current", "true");
      box.querySelectorAll(".line").forEach((it) => it.classList.toggle("running", it.dataset.line === line?.id));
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

    const edit = (says = "Press Run to try it.") => {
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

    const restart = () => {
      lines = [2, 3, 3].map((pegs, id) => ({ id: `${id}`, isCall: pegs === 3, choices: Array(pegs).fill("") }));
      edit("Choose a peg in each menu, and put the three lines in order. Then press Run.");
    };

    const run = () => {
      const empty = [...box.querySelectorAll("[open] select")].find((menu) => menu.value === "");
      if (empty) {
        edit("Some menus still show a question mark. Choose a peg in each one.");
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
    find(".restart").addEventListener("click", restart);
    restart();
  };

  document.querySelectorAll(".builder").forEach(start);
}
