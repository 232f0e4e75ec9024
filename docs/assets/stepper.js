// @ts-nocheck
// The board of a technique, with its listings, its call tree and a choice of disks.
/* global Board, drawCallTree, loadData, markLines */
{
  const MAX_DISKS = 8;
  const options = Array.from({ length: MAX_DISKS }, (_, index) => `<option>${index + 1}</option>`);
  const DISKS = `<label>Disks <select class="disks" autocomplete="off">${options.join("")}</select></label>`;
  const TREE = `<figure class="tree">
    <figcaption>The call tree</figcaption><svg role="img" viewBox="-10 0 350 171"></svg>
  </figure>`;

  // Only the code, so that it fits on the screen together with the towers.
  const copyOf = (listings) => {
    const copy = listings.cloneNode();
    for (const pane of listings.children) {
      const summary = document.createElement("summary");
      summary.textContent = pane.querySelector("summary").textContent;
      copy.appendChild(pane.cloneNode()).append(summary, pane.querySelector("pre").cloneNode(true));
    }
    return copy;
  };

  // Not scrollIntoView, which would also scroll the page.
  const revealRunningLines = (group) => {
    for (const code of group.querySelectorAll("[open] code")) {
      const lines = [...code.querySelectorAll(".running")];
      const [first, last] = [lines[0], lines.at(-1)];
      const isInView = (line) =>
        line.offsetTop >= code.scrollTop &&
        line.offsetTop + line.offsetHeight <= code.scrollTop + code.clientHeight;
      if (first && !(isInView(first) && isInView(last))) {
        code.scrollTop = (first.offsetTop + last.offsetTop + last.offsetHeight - code.clientHeight) / 2;
      }
    }
  };

  const start = (box) => {
    const { technique } = box.dataset;
    const listings = document.querySelector(`.listings:has([data-file^="crates/${technique}/l"])`);
    let hasCalls = false;
    let shownDisks = "3";

    const board = new Board(box, (event, past) => {
      if (hasCalls) {
        const started = new Set(past.map(({ call }) => call));
        drawCallTree(board.find(".tree svg"), event.towers.flat().length, event.call, started);
      }
      [listings, code].forEach((group) => markLines(group, "running", [event.line]));
      revealRunningLines(code);
    });
    board.find(".settings").insertAdjacentHTML("beforeend", DISKS);
    board.find(".view").insertAdjacentHTML("beforeend", TREE);
    const code = box.appendChild(copyOf(listings));
    const menu = board.find(".disks");

    const load = async () => {
      const disks = menu.value;
      try {
        const trace = await loadData(`${technique}/${disks}`);
        if (disks === menu.value) {
          [shownDisks, hasCalls] = [disks, trace.events.some(({ call }) => call)];
          board.load({ ...trace, ending: " The puzzle is solved." });
        }
      } catch (error) {
        board.pause();
        menu.value = shownDisks;
        board.find(".says").textContent = error.message;
      }
    };

    menu.value = shownDisks;
    menu.addEventListener("change", load);
    // A listing gets a new size when its language is chosen, in whichever menu.
    const observer = new ResizeObserver(() => revealRunningLines(code));
    code.querySelectorAll("code").forEach((listing) => observer.observe(listing));
    load();
  };

  document.querySelectorAll(".stepper").forEach(start);
}
