// Ties the story's chart to the replay: a tap goes to that move, and a line marks the one shown.

import "./charts.js";

const slider = () => document.querySelector("#after");
const chart = () => document.querySelector("#story .js-plotly-plot");

function goTo(move) {
  if (!slider()) return location.assign(`${document.querySelector("#story").dataset.replay}?after=${move}`);
  slider().value = move;
  slider().dispatchEvent(new Event("change"));
}

function markMove() {
  if (!chart() || !slider()) return;
  const x = Number(slider().value);
  const color = getComputedStyle(chart()).getPropertyValue("--gold");
  Plotly.relayout(chart(), { shapes: [{ type: "line", x0: x, x1: x, yref: "paper", y0: 0, y1: 1, line: { color, width: 3 } }] });
}

document.addEventListener("chart:drawn", ({ target }) => {
  target.removeAllListeners("plotly_click");
  target.on("plotly_click", ({ points }) => goTo(points[0].x));
  markMove();
});
document.addEventListener("htmx:afterSettle", markMove);
document.addEventListener("click", (event) => {
  const link = event.target.closest("#story [data-after]");
  if (!link) return;
  event.preventDefault();
  goTo(link.dataset.after);
});
