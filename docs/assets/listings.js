// Shows the reader's languages in each `.listings`: two side by side, or in a `.single` only one.
{
  const isEmbedded = document.documentElement.matches(".embedded");
  const groups = [...document.querySelectorAll(".listings")];
  const panesOf = (group) => [...group.querySelectorAll("[data-language]")];
  const nameOf = (pane) => pane.querySelector("summary").textContent;
  const panes = groups.flatMap(panesOf);
  const DEFAULT_PAIR = ["rust", "cpp"];

  // All the state: the two languages on the screen, and the reader's own, which is one of them.
  let state = { pair: DEFAULT_PAIR, own: null };

  // A browser may forbid storage. Then a choice lasts for one page, as it does in an iframe.
  const withStorage = (use) => {
    try {
      return isEmbedded ? null : use(localStorage);
    } catch {
      return null;
    }
  };
  const KEYS = { pair: "hanoi-languages", own: "hanoi-own-language" };
  const stored = (part) => withStorage((storage) => storage.getItem(KEYS[part]));
  const store = (part, value) => withStorage((storage) => storage.setItem(KEYS[part], value));
  const hasChosen = () => stored("pair") || stored("own");
  const save = () => Object.entries(state).forEach(([part, value]) => store(part, value));

  /** The id of a language that is given by its id or its name. */
  const idOf = (text) =>
    panes.find((pane) => [pane.dataset.language, nameOf(pane).toLowerCase()].includes(text?.toLowerCase()))
      ?.dataset.language;

  // Choosing the language of the other side swaps the two.
  const withSide = ({ pair, own }, side, id) => {
    const next = pair[1 - side] === id ? pair.toReversed() : pair.with(side, id);
    return { pair: next, own: next.includes(own) ? own : id };
  };
  const withOwn = ({ pair }, id) => ({ pair: pair.includes(id) ? pair : pair.with(1, id), own: id });

  const linkedPane = () => document.getElementById(location.hash.slice(1))?.closest("[data-language]");

  const visibleIn = (group) => {
    const own = state.own ?? state.pair.find((id) => !DEFAULT_PAIR.includes(id)) ?? state.pair[0];
    return group.matches(".single") ? [own] : state.pair;
  };
  const pairAsQuery = () => `?first=${state.pair[0]}&second=${state.pair[1]}`;

  const draw = () => {
    for (const group of groups) {
      const visible = visibleIn(group);
      group.querySelectorAll(":scope > select").forEach((menu, side) => (menu.value = visible[side]));
      for (const pane of panesOf(group)) {
        const side = visible.indexOf(pane.dataset.language);
        pane.style.gridArea = `listing${side}`;
        pane.open = side >= 0;
      }
    }
    document.querySelectorAll("a.lesson").forEach((link) => (link.search = pairAsQuery()));
  };

  const choose = (next, menu) => {
    const { top } = menu.getBoundingClientRect();
    state = next;
    save();
    // Otherwise a reload would bring back the languages that the address asked for.
    const hash = linkedPane() ? "" : location.hash;
    history.replaceState(history.state, "", location.pathname + (isEmbedded ? pairAsQuery() : "") + hash);
    draw();
    // The listings above the menu may have another height now.
    scrollBy(0, menu.getBoundingClientRect().top - top);
  };

  /** What is saved, and then what the address asks for. A link is saved only if nothing else is. */
  const load = () => {
    const pair = stored("pair")?.split(",");
    state = { pair: pair?.length === 2 && pair.every(idOf) ? pair : DEFAULT_PAIR, own: null };
    state = idOf(stored("own")) ? withOwn(state, stored("own")) : state;
    const query = new URLSearchParams(location.search);
    const asked = [query.get("first"), query.get("second")];
    asked.map(idOf).forEach((id, side) => (state = id ? withSide(state, side, id) : state));
    state = linkedPane() ? withOwn(state, linkedPane().dataset.language) : state;
    if (state.own && !hasChosen()) {
      save();
    }
    const unknown = asked.find((text) => text && !idOf(text));
    notice.textContent = unknown ? `This book has no language called "${unknown}".` : "";
    draw();
  };

  const followLink = () => {
    const pane = linkedPane();
    if (pane) {
      load();
      const side = visibleIn(pane.parentElement).indexOf(pane.dataset.language);
      const menu = pane.parentElement.querySelectorAll(":scope > select")[side];
      // Not scrollIntoView, which would also scroll the page around an iframe.
      scrollBy(0, menu.getBoundingClientRect().top - parseFloat(getComputedStyle(menu).scrollMarginTop));
    }
  };

  const addMenu = (group, label, side) => {
    // With autocomplete on, the browser would put in the old value after Back.
    const menu = Object.assign(document.createElement("select"), { ariaLabel: label, autocomplete: "off" });
    menu.style.gridArea = `choice${side}`;
    menu.append(...panesOf(group).map((pane) => new Option(nameOf(pane), pane.dataset.language)));
    // The arrow keys choose each language that they pass. None of those should leave a trace.
    let beforeKeys = null;
    menu.addEventListener("keydown", () => (beforeKeys ??= state));
    ["blur", "pointerdown"].forEach((type) => menu.addEventListener(type, () => (beforeKeys = null)));
    menu.addEventListener("change", () => {
      const before = beforeKeys ?? state;
      choose(group.matches(".single") ? withOwn(before, menu.value) : withSide(before, side, menu.value), menu);
    });
    return menu;
  };

  for (const group of groups) {
    const labels = group.matches(".single") ? ["Your language"] : ["First language", "Second language"];
    group.prepend(...labels.map((label, side) => addMenu(group, label, side)));
    group.classList.add("chosen");
  }
  const notice = Object.assign(document.createElement("p"), { className: "notice" });
  groups[0]?.before(notice);

  // A language's own page, such as python.html, links to that language's listings.
  const page = location.pathname.match(/(\w+)(\.html)?$/)?.[1];
  const ownLinks = document.querySelectorAll(`main a[href$=".html#${page}"]`);
  ownLinks.forEach((link) => link.addEventListener("click", () => store("own", page)));
  if (ownLinks.length > 0 && !hasChosen()) {
    store("own", page);
  }

  load();
  followLink();
  // The fonts change the height of the text above the listing.
  document.fonts.ready.then(followLink);
  addEventListener("hashchange", followLink);
  // The Back button may bring back a page from before the last choice.
  addEventListener("pageshow", load);
}
