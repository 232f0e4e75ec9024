// Two changes to mdBook's top bar: what the printer icon prints, and the order of search results.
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

  // The index keeps only letters and single words, so it cannot tell C++ from C, or find a phrase.
  // A page of that name comes first, and then the sections that have just what was typed.
  if (typeof elasticlunr !== "undefined") {
    const { search } = elasticlunr.Index.prototype;
    elasticlunr.Index.prototype.search = function (words, options) {
      const typed = words.trim().toLowerCase();
      const rank = ({ ref }) => {
        const { breadcrumbs, body } = this.documentStore.getDoc(ref);
        const [page, ...sections] = breadcrumbs.toLowerCase().split(" » ");
        if (page === typed) {
          return Math.min(sections.length, 2);
        }
        return `${sections} ${body}`.toLowerCase().includes(typed) ? 3 : 4;
      };
      return search.call(this, words, options).sort((one, other) => rank(one) - rank(other));
    };
    // A search in the address can be done before this script. mdBook repeats it only after another.
    if (document.querySelector("#mdbook-searchresults li")) {
      const box = document.querySelector("#mdbook-searchbar");
      for (const words of [`${box.value} 0`, box.value]) {
        box.value = words;
        box.dispatchEvent(new KeyboardEvent("keyup"));
      }
    }
  }
}
