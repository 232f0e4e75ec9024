// The board of a technique, with its listings, its call tree and a choice of disks.
/* global Board, drawCallTree, loadData, markLines */
{
  const MAX_DISKS = 8;
  const options = Array.from({ length: MAX_DISKS }, (_, index) => `<option>${index + 1}</option>`);
  const DISKS = `<label>Disks <select class="disks" autocomplete="off">${options.join("")}</select></label>`;
  const TREE = `<figure class="tree">
    <figcaption>The call tree</figcaption><svg role="img" viewBox="-10 0 350 171"></svg>
  </figure>`;

  /**
   * Only the code, so that it fits on the screen together with the towers.
   * @param {Element} listings
   */
  const copyOf = (listings) => {
    const copy = /** @type {Element} */ (listings.cloneNode());
    for (const pane of listings.children) {
      const summary = document.createElement("summary");
      summary.textContent = pane.getElementsByTagName("summary")[0].textContent;
      const shell = /** @type {Element} */ (pane.cloneNode());
      copy.appendChild(shell).append(summary, pane.getElementsByTagName("pre")[0].cloneNode(true));
    }
    return copy;
  };

  /**
   * Not scrollIntoView, which would also scroll the page.
   * @param {Element} group
   */
  const revealRunningLines = (group) => {
    for (const code of group.querySelectorAll("[open] code")) {
      const lines = /** @type {HTMLElement[]} */ ([...code.querySelectorAll(".running")]);
      const [first, last] = [lines[0], lines[lines.length - 1]];
      const isInView = (/** @type {HTMLElement} */ line) =>
        line.offsetTop >= code.scrollTop && line.offsetTop + line.offsetHeight <= code.scrollTop + code.clientHeight;
      if (first && !(isInView(first) && isInView(last))) {
        code.scrollTop = (first.offsetTop + last.offsetTop + last.offsetHeight - code.clientHeight) / 2;
      }
    }
  };

  /** @typedef {BoardEvent & { towers: number[][], line: string, call: number | null }} TracedEvent */

  /** @param {HTMLElement} box */
  const start = (box) => {
    const { technique } = box.dataset;
    const listings = document.querySelectorAll(`.listings:has([data-file^="crates/${technique}/l"])`)[0];
    let hasCalls = false;
    let shownDisks = "3";

    /** @type {Board<TracedEvent>} */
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
    const menu = /** @type {HTMLSelectElement} */ (board.find(".disks"));

    const load = async () => {
      const disks = menu.value;
      try {
        /** @type {{ title: string, events: TracedEvent[] }} */
        const trace = await loadData(`${technique}/${disks}`);
        if (disks === menu.value) {
          [shownDisks, hasCalls] = [disks, trace.events.some(({ call }) => call)];
          board.load({ ...trace, ending: " The puzzle is solved." });
        }
      } catch (error) {
        board.pause();
        menu.value = shownDisks;
        board.find(".says").textContent = /** @type {Error} */ (error).message;
      }
    };

    menu.value = shownDisks;
    menu.addEventListener("change", load);
    // A listing gets a new size when its language is chosen, in whichever menu.
    const observer = new ResizeObserver(() => revealRunningLines(code));
    code.querySelectorAll("code").forEach((listing) => observer.observe(listing));
    load();
  };

  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".stepper")).forEach(start);
}
