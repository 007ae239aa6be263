// Ties the story's chart to the replay: a tap goes to that move, and a line marks the one shown.

import "./charts.js";
import { showMoment } from "./reviews/moment.js";

const slider = () => document.querySelector("#after");
const chart = () => document.querySelector("#story .js-plotly-plot");
/** A score race has a point for each round or row; these are the moves that they stand for. */
const stops = () => document.querySelector("#story").dataset.stops?.split(" ").map(Number);

function goTo(move) {
  if (!slider()) return showMoment(Number(move));
  slider().value = move;
  slider().dispatchEvent(new Event("change"));
}

function markMove() {
  if (!chart() || !slider()) return;
  const move = Number(slider().value);
  const x = stops()?.findLastIndex((stop) => stop <= move) ?? move;
  const color = getComputedStyle(chart()).getPropertyValue("--gold");
  Plotly.relayout(chart(), { shapes: [{ type: "line", x0: x, x1: x, yref: "paper", y0: 0, y1: 1, line: { color, width: 3 } }] });
}

document.addEventListener("chart:drawn", ({ target }) => {
  target.removeAllListeners("plotly_click");
  target.on("plotly_click", ({ points }) => goTo(stops()?.[points[0].x] ?? points[0].x));
  markMove();
});
document.addEventListener("htmx:afterSettle", markMove);
document.addEventListener("click", (event) => {
  const link = event.target.closest("#story [data-after]");
  if (!link) return;
  event.preventDefault();
  goTo(link.dataset.after);
});
