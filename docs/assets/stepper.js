// Draws the step-through boards. It solves nothing: every step is made in
// Rust when the book is built, and loaded from steps/<technique>.js.
/* global path_to_root */
{
  const PAUSE_MS = 1000;
  const FIRST_DISKS = 3;
  const DISK_HEIGHT = 17;
  const pegX = (peg) => 55 + 110 * peg;

  const FRAME = `
    <div class="controls">
      <button type="button" class="back">Back</button>
      <button type="button" class="play">Play</button>
      <button type="button" class="forward">Forward</button>
      <input type="range" min="0" aria-label="Moves made">
      <label>Disks <select></select></label>
    </div>
    <p class="says" role="status"></p>
    <div class="view">
      <svg role="img"></svg>
      <div class="held">
        <p class="title"></p><ol tabindex="0"></ol><p class="note"></p>
      </div>
    </div>`;

  // The floor is at y = 0.
  const setUpTowers = (svg, disks) => {
    const height = DISK_HEIGHT * disks + 12;
    const pegs = ["A", "B", "C"].map(
      (name, peg) =>
        `<path d="M${pegX(peg)} 0v-${height}"/>
         <text x="${pegX(peg)}" y="17">${name}</text>`,
    );
    const shapes = Array.from({ length: disks }, (_, index) => {
      const half = 12 + (40 * (index + 1)) / Math.max(disks, 3);
      return `<g class="disk">
        <rect x="${-half}" width="${2 * half}" height="${DISK_HEIGHT}" rx="5"/>
        <text y="13">${index + 1}</text></g>`;
    });
    svg.setAttribute("viewBox", `0 -${height + 2} 330 ${height + 24}`);
    svg.innerHTML = ['<path d="M0 0h330"/>', ...pegs, ...shapes].join("");
  };

  const drawTowers = (svg, { towers, disk: moved }) => {
    const shapes = svg.querySelectorAll(".disk");
    towers.forEach((tower, peg) => {
      tower.forEach((disk, level) => {
        const y = -DISK_HEIGHT * (level + 1);
        shapes[disk - 1].style.transform = `translate(${pegX(peg)}px, ${y}px)`;
        shapes[disk - 1].classList.toggle("moved", disk === moved);
      });
    });
    svg.ariaLabel = towers
      .map((tower, peg) => `${"ABC"[peg]}: ${tower.join(", ") || "empty"}.`)
      .join(" ");
  };

  const drawList = (list, items, marked) => {
    const entries = items.map((text, index) => {
      const entry = document.createElement("li");
      entry.textContent = text;
      entry.ariaCurrent = index === marked ? "true" : null;
      return entry;
    });
    list.replaceChildren(...entries);
    list.scrollTop = list.scrollHeight;
  };

  const start = (box, { title, layout, runs }) => {
    box.innerHTML = FRAME;
    const find = (selector) => box.querySelector(selector);
    const [slider, select, list] = ["input", "select", "ol"].map(find);
    let steps = [];
    let timer = null;
    const made = () => slider.valueAsNumber;
    const last = () => steps.length - 1;

    const show = (wanted) => {
      // The slider keeps its value between the start and the last move.
      slider.value = wanted;
      const step = steps[made()];
      const earlier = layout === "log" ? steps.slice(0, made()) : [];
      const items = [...earlier, step].flatMap(({ held }) => held.items);
      const says = `${made()} of ${last()}: ${step.says}.`;
      drawTowers(find("svg"), step);
      drawList(list, items, step.held.marked);
      find(".says").textContent = made() === last() ? `${says} Solved.` : says;
      find(".note").textContent = step.held.note;
      find(".back").ariaDisabled = made() === 0;
      find(".forward").ariaDisabled = made() === last();
      slider.ariaValueText = `${made()} of ${last()}`;
    };

    const pause = () => {
      clearInterval(timer);
      timer = null;
      find(".play").textContent = "Play";
    };

    const goTo = (wanted) => {
      pause();
      show(wanted);
    };

    const play = () => {
      const advance = () => (made() + 1 < last() ? show(made() + 1) : goTo(last()));
      find(".play").textContent = "Pause";
      timer = setInterval(advance, PAUSE_MS);
      if (made() === last()) {
        show(0);
      } else {
        advance();
      }
    };

    const reset = () => {
      steps = runs[select.selectedIndex];
      slider.max = last();
      setUpTowers(find("svg"), select.selectedIndex + 1);
      goTo(0);
    };

    find(".title").textContent = title;
    list.className = layout;
    list.ariaLabel = title;
    runs.forEach((_, index) => select.add(new Option(index + 1)));
    select.value = FIRST_DISKS;
    select.addEventListener("change", reset);
    slider.addEventListener("input", () => goTo(made()));
    find(".back").addEventListener("click", () => goTo(made() - 1));
    find(".forward").addEventListener("click", () => goTo(made() + 1));
    find(".play").addEventListener("click", () => (timer ? pause() : play()));
    box.addEventListener("keydown", (event) => {
      // mdBook would take the arrow keys, to turn the page.
      event.stopPropagation();
      const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (change && !event.altKey && event.target.matches("button, ol")) {
        event.preventDefault();
        goTo(made() + change);
      }
    });
    reset();
  };

  for (const box of document.querySelectorAll(".stepper")) {
    const script = document.createElement("script");
    script.src = `${path_to_root}steps/${box.dataset.technique}.js`;
    script.addEventListener("load", () => start(box, script.stepper));
    document.head.append(script);
  }
}
