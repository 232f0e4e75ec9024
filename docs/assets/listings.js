// Shows two of the languages in each `.listings`, and remembers which two.
{
  const KEY = "hanoi-languages";
  const groups = [...document.querySelectorAll(".listings")];
  const panesOf = (group) => [...group.querySelectorAll("[data-language]")];
  const known = groups.flatMap(panesOf).map((pane) => pane.dataset.language);
  let choice = ["rust", "cpp"];

  // A browser may forbid storage. Then the choice lasts for one page.
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };

  const recall = () => {
    const stored = withStorage((storage) => storage.getItem(KEY))?.split(",");
    if (stored?.length === 2 && stored.every((id) => known.includes(id))) {
      choice = stored;
    }
  };

  const draw = () => {
    for (const group of groups) {
      group.querySelectorAll("select").forEach((select, side) => {
        select.value = choice[side];
      });
      for (const pane of panesOf(group)) {
        const side = choice.indexOf(pane.dataset.language);
        pane.style.gridArea = `listing${side}`;
        pane.toggleAttribute("data-side", side >= 0);
      }
    }
  };

  // Choosing the language of the other side swaps the two.
  const choose = (side, language) => {
    if (choice[1 - side] === language) {
      choice[1 - side] = choice[side];
    }
    choice[side] = language;
    withStorage((storage) => storage.setItem(KEY, choice.join(",")));
    draw();
  };

  // A link to one language's heading has to show that language.
  const followLink = () => {
    const heading = document.getElementById(location.hash.slice(1));
    const pane = heading?.closest("[data-language]");
    if (pane) {
      if (!choice.includes(pane.dataset.language)) {
        choose(1, pane.dataset.language);
      }
      pane.parentElement.scrollIntoView();
      pane.scrollIntoView({ block: "nearest" });
    }
  };

  for (const group of groups) {
    const selects = ["First language", "Second language"].map((name, side) => {
      const select = document.createElement("select");
      select.ariaLabel = name;
      select.style.gridArea = `choice${side}`;
      for (const pane of panesOf(group)) {
        const label = pane.querySelector("h3").textContent;
        select.add(new Option(label, pane.dataset.language));
      }
      select.addEventListener("change", () => choose(side, select.value));
      // mdBook would take the arrow keys, to turn the page.
      select.addEventListener("keydown", (event) => event.stopPropagation());
      return select;
    });
    group.prepend(...selects);
    group.classList.add("chosen");
  }

  const refresh = () => {
    recall();
    draw();
  };
  refresh();
  followLink();
  addEventListener("hashchange", followLink);
  // The Back button may bring back a page from before the last choice.
  addEventListener("pageshow", refresh);
}
