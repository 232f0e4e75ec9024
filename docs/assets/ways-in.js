// The two ways into the book, on its first page. Each asks for the languages that its reader needs.
/* global LanguageMenu, Languages */
{
  const ids = Object.keys(Languages.NAMES);

  /** @param {Element} way */
  const addMenus = (way) => {
    const compares = way.matches(".compares");
    /**
     * One way has no second language, and the other always has one.
     * @param {Partial<Pair>} choice
     */
    const completed = (choice) => {
      const { first, second } = { ...Languages.shown, ...choice };
      const other = second === Languages.NONE ? Languages.usualSecond(first) : second;
      return { first, second: compares ? other : Languages.NONE };
    };
    const onChoice = (/** @type {Partial<Pair>} */ choice) => Languages.choose(completed(choice));
    const menus = [
      new LanguageMenu({ side: "first", label: compares ? "I know" : "I write", ids, onChoice }),
      ...(compares ? [new LanguageMenu({ side: "second", label: "and want to learn", ids, onChoice })] : []),
    ];
    const row = document.createElement("p");
    row.append(...menus.map((menu) => menu.element));
    way.firstElementChild?.after(row);
    // A reader who agrees with the menus has changed neither.
    way.querySelectorAll("a").forEach((link) => link.addEventListener("click", () => onChoice({})));

    const draw = () => menus.forEach((menu) => menu.show(completed({})));
    draw();
    addEventListener(Languages.EVENT, draw);
  };

  document.querySelectorAll(".way-in").forEach(addMenus);
}
