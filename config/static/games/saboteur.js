// Keeps the maze where it was panned to, although every move redraws it and may make it grow.

const maze = () => document.querySelector(".maze");
const key = `${location.pathname}:maze`;

/** `left` and `top` are the start card's offset in the box, which holds however the maze grows. */
let kept = recall();

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(key)) ?? {};
  } catch {
    return {};
  }
}

function keep(changes) {
  kept = { ...kept, ...changes };
  try {
    sessionStorage.setItem(key, JSON.stringify(kept));
  } catch {
    // Without storage, the position lasts until the page is left.
  }
}

function startOffset() {
  const [box, start] = [maze(), maze().querySelector(".start .reach")].map((each) => each.getBoundingClientRect());
  return { left: start.left - box.left, top: start.top - box.top, width: start.width, middle: (box.height - start.height) / 2 };
}

function restore() {
  if (!maze()) return;
  // With no pad there is nothing to tap, so small cards will do.
  const whole = kept.whole ?? !document.querySelector(".pad");
  maze().classList.toggle("whole", whole);
  document.querySelector("[data-whole-maze]").ariaPressed = String(whole);
  if (whole) return;
  const now = startOffset();
  const wanted = kept.round === maze().dataset.round ? kept : { left: now.width, top: now.middle };
  maze().scrollBy(now.left - wanted.left, now.top - wanted.top);
  remember();
}

function remember() {
  if (maze().classList.contains("whole")) return;
  const { left, top } = startOffset();
  keep({ round: maze().dataset.round, left, top });
}

// Both listen on the way down: scrolling does not bubble, and the pad withdraws a tapped offer.
document.addEventListener("scroll", ({ target }) => target === maze() && remember(), true);
document.addEventListener(
  "click",
  ({ target }) => {
    const place = target.closest(".maze .on-offer");
    if (place || target.closest("[data-back], .pad [data-sets]")) document.querySelector(".maze .chosen")?.classList.remove("chosen");
    place?.classList.add("chosen");
    if (target.closest("[data-whole-maze]")) {
      keep({ whole: !maze().classList.contains("whole") });
      restore();
    }
  },
  true,
);
for (const name of ["htmx:afterSwap", "table:shown"]) document.addEventListener(name, restore);
restore();

// On the page that corrects a move, its place may lie beyond the part that was panned to.
const corrected = document.querySelector(".maze:not(.whole) .to-correct .reach");
if (corrected) {
  const [box, place] = [maze(), corrected].map((each) => each.getBoundingClientRect());
  maze().scrollBy(place.x - box.x - (box.width - place.width) / 2, place.y - box.y - (box.height - place.height) / 2);
}
