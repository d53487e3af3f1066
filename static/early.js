// The first screen is in the HTML, and shows before the program has come. This runs before it is
// painted. It hides it if something else is to open, and otherwise keeps what is done to it.
"use strict";

{
  // A frame's host may be about to load a puzzle, and a history entry holds earlier work.
  const isElsewhere = location.hash.length > 1 || history.state !== null || parent !== window;
  document.documentElement.classList.toggle("elsewhere", isElsewhere);

  const CONTROLS = "#app > .app :is(header, main) :is(button, input)";
  const controls = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CONTROLS)]);

  /** @param {Event} event @returns {HTMLElement | null} */
  const earlyControl = ({ target }) => (target instanceof Element ? target.closest(".early :is(button, input)") : null);

  /** Each control that was used, by its position. An impatient second press counts as the first. @type {Map<number, HTMLElement>} */
  const used = new Map();
  let focused = -1;

  /** @param {Event} event */
  const keep = (event) => {
    const control = earlyControl(event);
    if (!control || control.ariaDisabled === "true") return;
    const position = controls().indexOf(control);
    if (event.type === "focusin") {
      focused = position;
    } else if ((event.type === "input") === control instanceof HTMLInputElement) {
      used.delete(position);
      used.set(position, control);
      if (event.type === "click") control.classList.add("pressed");
    }
  };

  /** @param {HTMLElement} early @param {HTMLElement} live */
  const repeat = (early, live) => {
    if (early instanceof HTMLInputElement && live instanceof HTMLInputElement) {
      live.value = early.value;
      live.setSelectionRange(early.selectionStart, early.selectionEnd);
      live.dispatchEvent(new InputEvent("input", { bubbles: true }));
    } else {
      live.click();
    }
  };

  const listening = new AbortController();
  for (const type of ["click", "input", "focusin"]) addEventListener(type, keep, { signal: listening.signal });
  addEventListener("started", () => {
    listening.abort();
    const live = controls();
    live[focused]?.focus({ preventScroll: true });
    // All in one go, since drawing the first may take away the next one's control.
    for (const [position, early] of used) repeat(early, live[position]);
  });
}
