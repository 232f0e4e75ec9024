// @ts-nocheck
// Two changes to mdBook's top bar: what the printer icon prints, and what a search finds first.
/* global elasticlunr */
{
  const printer = document.querySelector("a[href$='print.html']");
  if (printer) {
    printer.title = printer.ariaLabel = "Print this page";
    printer.addEventListener("click", (event) => {
      event.preventDefault();
      print();
    });
  }

  // The index keeps only letters and whole words. So it cannot tell C++ from C, or find a phrase, or
  // find E0382 in "error[E0382]". A page of that name comes first, and then the sections that have
  // just what was typed.
  if (typeof elasticlunr !== "undefined") {
    const { search } = elasticlunr.Index.prototype;
    elasticlunr.Index.prototype.search = function (words, options) {
      const typed = words.trim().toLowerCase();
      const rank = ({ doc: { breadcrumbs, body } }) => {
        const [page, ...sections] = breadcrumbs.toLowerCase().split(" » ");
        if (page === typed) {
          return Math.min(sections.length, 2);
        }
        return `${sections} ${body}`.toLowerCase().includes(typed) ? 3 : 4;
      };
      const found = search.call(this, words, options);
      const missed = Object.entries(this.documentStore.docs)
        .filter(([ref, { body }]) => body.toLowerCase().split(/\W/).includes(typed) && !found.some((it) => it.ref === ref))
        .map(([ref, doc]) => ({ ref, doc }));
      return [...found, ...missed].sort((one, other) => rank(one) - rank(other));
    };
    // A search in the address can be done before this script. mdBook repeats it only after another.
    if (document.querySelector("#mdbook-searchresults-header").textContent) {
      const box = document.querySelector("#mdbook-searchbar");
      for (const words of [`${box.value} 0`, box.value]) {
        box.value = words;
        box.dispatchEvent(new KeyboardEvent("keyup"));
      }
    }
  }
}
