// The review of a play: a tap on its chart or on a sentence shows the table then.

import "../poster.js";
import { showMoment } from "./moment.js";

function showLinked(link) {
  const said = link.closest(".told-list") && (link.querySelector("[data-said]") ?? link);
  showMoment(Number(link.dataset.moment), said?.textContent.trim());
}

function tapChart(chart, { target, clientX }) {
  const pin = target.closest(".pin");
  if (pin) return showLinked(document.querySelectorAll("#turning-points a")[pin.dataset.mark]);
  const stops = chart.parentElement.dataset.stops.trim().split(" ").map(Number);
  const { left, width } = chart.getBoundingClientRect();
  const across = Math.min(1, Math.max(0, (clientX - left) / width));
  showMoment(stops[Math.round(across * (stops.length - 1))]);
}

document.addEventListener("click", (event) => {
  const [chart, link] = ["#chances .areas", "a[data-moment]"].map((each) => event.target.closest(each));
  if (chart) tapChart(chart, event);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  showLinked(link);
});

// A phone that was watching the table may be far down the page when the play ends.
const hasReview = () => document.querySelector("#review") !== null;
let hadReview = hasReview();
document.addEventListener("htmx:afterSwap", () => {
  if (hasReview() && !hadReview) scrollTo(0, 0);
  hadReview = hasReview();
});

// A pocketed phone need not ask.
document.addEventListener("htmx:beforeRequest", (event) => event.target.matches("#review[data-status=coming]") && document.hidden && event.preventDefault());
