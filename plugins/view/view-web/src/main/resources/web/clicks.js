// Keeps the second half of a double click, or of a double tap, from doing a second thing.

const TOGETHER_MS = 500;
const REACH = 32;

/** What is meant to be pressed again and again, and what a plugin draws. */
const REPEATABLE = ".next, .pace, .custom";

let last = { x: 0, y: 0, at: -Infinity };

addEventListener(
  "click",
  (event) => {
    const button = /** @type {Element} */ (event.target).closest("button, a");
    if (event.detail === 2 && button && !button.closest(REPEATABLE)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail > 0 && button) last = { x: event.clientX, y: event.clientY, at: performance.now() };
  },
  true,
);

/** Call this when other things have come under the pointer. If it has just clicked, that spot is covered for a moment. */
export function shield() {
  const left = last.at + TOGETHER_MS - performance.now();
  if (left <= 0) return;
  const cover = document.createElement("div");
  Object.assign(cover.style, {
    position: "fixed",
    zIndex: 100,
    left: `${last.x - REACH}px`,
    top: `${last.y - REACH}px`,
    padding: `${REACH}px`,
  });
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), left);
}
