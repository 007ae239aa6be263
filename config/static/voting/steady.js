// A new suggestion pushes down all that is below it. The page scrolls by as much, so that what
// was touched last stays under the finger.

const MINDED_FOR_MS = 20000;
let touched = null;
let before = null;

const topOf = (id) => document.getElementById(id)?.getClientRects()[0]?.top;

document.addEventListener("pointerdown", ({ target }) => {
  touched = { id: target.closest("main [id]")?.id, at: performance.now() };
});

document.addEventListener("live:refreshing", () => {
  before = touched?.id && performance.now() - touched.at < MINDED_FOR_MS ? topOf(touched.id) : null;
});

document.addEventListener("live:refreshed", () =>
  // After the other listeners, which may show or hide a line.
  queueMicrotask(() => {
    const now = typeof before === "number" ? topOf(touched.id) : undefined;
    if (now !== undefined) scrollBy(0, now - before);
  }),
);
