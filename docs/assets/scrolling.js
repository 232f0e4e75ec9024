// @ts-nocheck
// Marks the tables and the code that are too wide for their box, and lets the arrow keys scroll them.
{
  const observer = new ResizeObserver((entries) => {
    for (const { target: box } of entries) {
      const isClipped = box.scrollWidth > box.clientWidth;
      box.classList.toggle("clipped", isClipped);
      if (isClipped) {
        box.tabIndex = 0;
      } else {
        box.removeAttribute("tabindex");
      }
    }
  });
  document.fonts.ready.then(() => {
    document.querySelectorAll(".table-wrapper, pre > code").forEach((box) => observer.observe(box));
  });

  // mdBook turns the page on these keys. Whatever has the focus in the page gets them instead.
  document.querySelector("main").addEventListener("keydown", (event) => {
    if (["ArrowLeft", "ArrowRight"].includes(event.key) && !event.target.matches("main > p > a")) {
      event.stopPropagation();
    }
  });
}
