// Nobody scrolls a projector. Type shrinks a little to fit it, and what is still too much takes turns.

const TURN_MS = 8000;
const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6];
const MARGIN_PX = 8;
let fitted = "";

const isProjected = () => document.body.matches(".projected");
const isCutOff = (name) => name.scrollWidth > name.clientWidth;

/** A list that is too long at any size keeps the largest at which its names are whole. */
function fit(part) {
  const scale = (to) => part.style.setProperty("--scale", to);
  const names = [...part.querySelectorAll(".sitter .who, tbody .name")];
  let largest;
  for (const each of SCALES) {
    scale(each);
    if (names.some(isCutOff) && each !== SCALES.at(-1)) continue;
    largest ??= each;
    if (part.getBoundingClientRect().bottom + scrollY + MARGIN_PX <= innerHeight) return;
  }
  scale(largest);
}

setInterval(() => {
  const shown = isProjected() ? `${document.querySelector("#tables").dataset.position} ${innerWidth} ${innerHeight}` : "";
  if (shown && shown !== fitted) document.querySelectorAll(".cup-board > *").forEach(fit);
  fitted = shown;
}, 100);

setInterval(() => {
  if (!isProjected()) return;
  const isAtTheEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  scrollTo(0, isAtTheEnd ? 0 : scrollY + innerHeight * 0.85);
}, TURN_MS);
