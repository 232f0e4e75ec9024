// @ts-nocheck
// Gives keys to a board or to the puzzle, before the browser scrolls or mdBook turns the page.
/* exported onKeys */

/** `actions` has a function for each key. They work when `box` has the focus, or when it is in view and nothing has. */
function onKeys(box, actions) {
  box.tabIndex = -1;
  const isInView = () => {
    const { top, bottom, height } = box.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0) > Math.min(height, innerHeight) / 3;
  };
  const listener = (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const action = actions[key.length === 1 ? key.toUpperCase() : key];
    const isOurs = box.contains(target) || (target.matches("html, body, a") && isInView());
    // A control keeps the keys that it needs itself. Space presses a button, and scrolls the page.
    const isTaken =
      key === " " ? !target.matches("[tabindex]") : key.startsWith("Arrow") && target.matches("input, select, .clipped");
    if (action && isOurs && !isTaken && !altKey && !ctrlKey && !metaKey) {
      event.preventDefault();
      event.stopPropagation();
      action();
    }
  };
  addEventListener("keydown", listener, { capture: true });
}
