// Draws each .chart when it comes near the screen. Plotly is fetched once the page can be read.

const config = { displayModeBar: false, responsive: true, showSendToCloud: false };
let plotly;

function loadPlotly(src) {
  plotly ??= new Promise((resolve, reject) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload: resolve, onerror: reject }));
  });
  return plotly;
}

/** The server names colours as var(--token), so that they follow the theme. */
function figureOf(chart) {
  const style = getComputedStyle(chart);
  const paint = (key, value) => {
    const token = typeof value === "string" && value.match(/^var\((--[\w-]+)\)$/);
    return token ? style.getPropertyValue(token[1]).trim() : value;
  };
  return JSON.parse(chart.dataset.figure, paint);
}

async function draw(chart) {
  try {
    await loadPlotly(chart.dataset.plotly);
  } catch {
    chart.hidden = true;
    chart.parentElement.querySelector("details").open = true;
    return;
  }
  await Plotly.react(chart, { ...figureOf(chart), config });
  chart.dispatchEvent(new CustomEvent("chart:drawn", { bubbles: true }));
}

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      nearby.unobserve(target);
      draw(target);
    }
  },
  { rootMargin: "1200px" },
);

function watch(selector) {
  for (const chart of document.querySelectorAll(selector)) {
    chart.style.height = `${figureOf(chart).layout.height}px`;
    if (document.readyState === "complete") nearby.observe(chart);
  }
}

watch(".chart");
addEventListener("load", () => watch(".chart"));
for (const news of ["htmx:afterSettle", "list:found"]) document.addEventListener(news, () => watch(".chart:not(.js-plotly-plot)"));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => watch(".chart"));
