// Draws the chart of a review's chances on a poster's canvas, as `_area_chart.html` does on a page.

const [INK, NOBODY, LEGEND_LINE] = ["#22201b", "#a39a86", 22];

function path(sheet, points, style) {
  sheet.strokes.push((pen) => {
    Object.assign(pen, { lineJoin: "round", ...style });
    pen.setLineDash(style.dashes ?? []);
    pen.beginPath();
    for (const point of points) pen.lineTo(...point);
    if (style.fillStyle) pen.fill();
    if (style.strokeStyle) pen.stroke();
  });
}

function outlined(sheet, text, [x, y], fillStyle, strokeStyle) {
  sheet.strokes.push((pen) => {
    Object.assign(pen, { font: "700 16px system-ui, sans-serif", textBaseline: "middle", lineJoin: "round", lineWidth: 3, fillStyle, strokeStyle });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  });
}

function legend(sheet, entries, left, top, width) {
  let [x, height] = [width, 0];
  for (const [name, colour] of entries) {
    const needs = 34 + sheet.width(name, "400 16px system-ui, sans-serif");
    if (x + needs > width) [x, height] = [0, height + LEGEND_LINE];
    sheet.box(left + x, top + height - LEGEND_LINE + 4, 13, 13, 7, colour);
    sheet.text(name, left + x + 18, top + height - LEGEND_LINE, { size: 16 });
    x += needs;
  }
  return height;
}

/** Returns the height that it took. */
export function drawAreas(sheet, chart, left, top, width, { card, quiet, ground, gold, green }) {
  const at = ([x, y]) => [left + (width * x) / 100, top + y];
  const isStacked = !chart.rows.length;
  const styles = getComputedStyle(document.documentElement);
  const paint = ({ colour }) => styles.getPropertyValue(`--player-${colour}`) || (isStacked ? NOBODY : green);
  for (const [y, , height] of chart.rows) sheet.box(left, top + y, width, height, 0, ground);
  for (const each of chart.outlines) path(sheet, each.points.map(at), { fillStyle: paint(each), strokeStyle: isStacked ? card : paint(each) });
  for (const [, middle] of chart.rows) path(sheet, [at([0, middle]), at([100, middle])], { strokeStyle: quiet, dashes: [3, 4] });
  for (const { x, text, text_x: moved } of chart.marks) {
    path(sheet, [[moved, 20], [x, chart.top], [x, chart.bottom]].map(at), { strokeStyle: INK, dashes: [3, 2] });
    const [middle] = at([moved, 0]);
    sheet.box(middle - 12, top, 24, 24, 12, gold);
    sheet.text(text, middle, top + 2.5, { size: 15, weight: 700, align: "center" });
  }
  chart.ticks.forEach(({ x, text }, n) => {
    const align = { 0: "left", [chart.ticks.length - 1]: "right" }[n] ?? "center";
    sheet.text(text, ...at([x, chart.bottom + 4]), { size: 14, colour: quiet, align });
  });
  for (const each of chart.outlines) {
    if (each.name_at) outlined(sheet, each.name, at(each.name_at), ...(isStacked ? ["#fff", "#0008"] : [INK, card]));
  }
  const unnamed = chart.outlines.filter((each) => isStacked && !each.name_at).map((each) => [each.name, paint(each)]);
  return chart.height + legend(sheet, unnamed, left, top + chart.height + 4, width);
}
