// Draws a poster on a canvas. The browser does it because the reader's device has fonts for the
// group's names, in any script and with emoji, and the server may have none.

import { Sheet } from "./poster_canvas.js";
import { drawAreas } from "./reviews/areas_picture.js";

const [COLUMN, CELL, TALLEST] = [492, 76, 1170];
const [MARGIN, PAD, GAP] = [24, 16, 12];
const [PICTURE, BOXES_A_COLUMN, PATIENCE_MS] = [44, 4, 5000];
const [MOST_LINES, MOST_ROWS] = [10, 20];
const SERIF = "ui-serif, Georgia, serif";
// Always the same colours: it is not known in what theme the picture will be seen.
const [FELT, DEEP, CREAM, CARD, QUIET, RULE] = ["#236a50", "#12382b", "#f6f1e7", "#fffdf8", "#655f52", "#e8e0d0"];
const [GOLD, GOLD_SOFT, GREEN, PALE] = ["#f2b33d", "#fdf0cf", "#2f9160", "#c9dfd3"];

function die(sheet, x, y, side, turn, colour) {
  sheet.strokes.push((pen) => {
    pen.translate(x, y);
    pen.rotate(turn);
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: side / 16 });
    pen.beginPath();
    (pen.roundRect ?? pen.rect).call(pen, -side / 2, -side / 2, side, side, side / 5);
    pen.stroke();
    for (const [across, down] of [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]]) {
      pen.beginPath();
      pen.arc(across * side * 0.24, down * side * 0.24, side / 12, 0, 2 * Math.PI);
      pen.fill();
    }
  });
}

function banner(sheet, { group, title, subtitle, headline }) {
  const room = sheet.across - 2 * MARGIN;
  let y = 30;
  die(sheet, sheet.across - 46, 50, 132, 0.3, "#ffffff12");
  y += sheet.text(group, MARGIN, y, { size: 17, weight: 700, colour: GOLD, room });
  y += sheet.text(title, MARGIN, y, { size: 34, weight: 700, family: SERIF, colour: CREAM, room });
  if (subtitle) y += sheet.text(subtitle, MARGIN, y, { size: 16, colour: PALE, room });
  return y + 2 * GAP + 6 + sheet.text(headline, MARGIN, y + GAP, { size: 24, family: SERIF, colour: CREAM, room });
}

function boxes(sheet, images, y, inARow) {
  const step = (sheet.across - 2 * MARGIN + 8) / inARow;
  images.slice(0, inARow).forEach((image, n) => sheet.picture(image, MARGIN + n * step, y, step - 8));
  return images.length ? y + step + 4 : y;
}

function figures(sheet, all, y, inARow) {
  const across = all.length > inARow + 1 ? inARow : all.length;
  const width = (sheet.across - 2 * MARGIN + 8) / across;
  all.forEach(({ value, label }, n) => {
    const [x, top] = [MARGIN + (n % across) * width, y + Math.floor(n / across) * 80];
    const middle = x + (width - 8) / 2;
    sheet.box(x, top, width - 8, 72, 12, "#ffffff17");
    sheet.text(value, middle, top + 6, { size: 30, weight: 700, family: SERIF, colour: GOLD, align: "center" });
    sheet.text(label, middle, top + 44, { size: 15, colour: CREAM, align: "center" });
  });
  return all.length ? y + Math.ceil(all.length / across) * 80 + 4 : y;
}

function upright(sheet, lines, left, right, y) {
  const step = (right - left) / lines.length;
  lines.forEach(({ text, cells, bar: [value, most] }, n) => {
    const [middle, height] = [left + (n + 0.5) * step, Math.max(2, (70 * value) / most)];
    sheet.box(middle - step / 2 + 3, y + 90 - height, step - 6, height, 3, value === most ? GOLD : value ? GREEN : RULE);
    if (value) sheet.text(cells[0], middle, y + 72 - height, { size: 13, weight: 700, align: "center" });
    sheet.text(text, middle, y + 94, { size: 12, colour: QUIET, align: "center" });
  });
  return y + 114;
}

function line(sheet, { mark, text, colour, detail, cells, bar, picture, image }, left, right, top, isRow, isIndented) {
  const under = sheet.strokes.length;
  let [x, y] = [left, top + 6];
  if (picture) {
    sheet.picture(image, x, y, PICTURE);
    if (mark) sheet.box(x + 30, y - 5, 22, 22, 11, CARD);
    if (mark) sheet.text(mark, x + 41, y - 2, { size: 13, align: "center" });
  } else if (isIndented) sheet.text(mark, x + PICTURE / 2, y + 6, { size: 24, align: "center" });
  if (isIndented) x += PICTURE + GAP;
  else if (mark) {
    sheet.text(mark, x + 12, y, { size: 18, weight: 700, align: "center" });
    x += 34;
  }
  if (colour !== null) {
    sheet.box(x, y + 5, 13, 13, 7, getComputedStyle(document.documentElement).getPropertyValue(`--player-${colour}`));
    x += 20;
  }
  const isShort = isIndented && !detail && !bar && sheet.width(text, "400 18px system-ui, sans-serif") <= right - x;
  if (isIndented && bar) y += 3;
  if (isShort) y += 10;
  cells.forEach((cell, n) => {
    const fromLast = cells.length - 1 - n;
    sheet.text(cell, right - fromLast * CELL, y, { size: 18, weight: fromLast ? 400 : 700, align: "right" });
  });
  const beside = isRow && detail ? 34 : 0;
  const room = right - x - cells.length * CELL - beside;
  if (beside) sheet.text(detail, x + room + 4, y + 3, { size: 14, colour: QUIET });
  y += sheet.text(text, x, y, { size: 18, weight: detail && !isRow ? 700 : 400, room });
  if (detail && !isRow) y += sheet.text(detail, x, y, { size: 16, colour: QUIET, room });
  if (bar) {
    const start = isIndented ? x : left;
    sheet.box(start, y + 3, right - start, 8, 4, RULE);
    if (bar[0]) sheet.box(start, y + 3, (right - start) * Math.min(1, bar[0] / bar[1]), 8, 4, GREEN);
    y += 11;
  }
  if (isRow && mark === "1") sheet.box(left - 8, top, right - left + 16, y + 6 - top, 8, GOLD_SOFT, under);
  return Math.max(y, isIndented ? top + 6 + PICTURE : 0) + 6;
}

function panel(sheet, { title, header, lines, rest, upright: stands, left_out, rest_left_out }, x, top, more) {
  const [under, left, right] = [sheet.strokes.length, x + PAD, x + COLUMN - PAD];
  const shown = lines.slice(0, lines[0].cells.length ? MOST_ROWS : MOST_LINES);
  let y = top + PAD - 2;
  header.forEach((name, n) => sheet.text(name, right - (header.length - 1 - n) * CELL, y + 7, { size: 13, colour: QUIET, align: "right" }));
  y += 4 + sheet.text(title, left, y, { size: 20, weight: 700, family: SERIF, room: right - left - header.length * CELL });
  if (stands) y = upright(sheet, lines, left, right, y);
  else for (const each of shown) y = line(sheet, each, left, right, y, header.length > 0, shown.some(({ picture }) => picture));
  const leftOff = lines.length + rest.length + (left_out?.more ?? 0) + (rest_left_out?.more ?? 0) - shown.length;
  if (leftOff) y += sheet.text(more.replace("{n}", leftOff), left, y, { size: 15, colour: QUIET });
  sheet.box(x, top, COLUMN, y + 10 - top, 16, CARD, under);
  return y + 10 + GAP;
}

function chart(sheet, areas, top) {
  if (!areas) return top;
  const [under, left, room] = [sheet.strokes.length, MARGIN + PAD, sheet.across - 2 * (MARGIN + PAD)];
  let y = top + PAD - 2;
  y += sheet.text(areas.title, left, y, { size: 20, weight: 700, family: SERIF, room });
  y += 8 + sheet.text(areas.note, left, y, { size: 15, colour: QUIET, room });
  y += drawAreas(sheet, areas, left, y, room, { card: CARD, quiet: QUIET, ground: RULE, gold: GOLD, green: GREEN });
  sheet.box(MARGIN, top, sheet.across - 2 * MARGIN, y + 10 - top, 16, CARD, under);
  return y + 10 + GAP;
}

/** The panels for each of two columns, so that these come out as level as they can. */
function inTwo(panels, more) {
  const heights = panels.map((each) => panel(new Sheet(COLUMN), each, 0, 0, more));
  const isRight = (choice, n) => (choice >> n) & 1;
  const tilt = (choice) => Math.abs(heights.reduce((sum, height, n) => sum + (isRight(choice, n) ? height : -height), 0));
  const choices = Array.from({ length: 2 ** (panels.length - 1) }, (_, n) => 2 * n);
  const best = choices.reduce((one, other) => (tilt(other) < tilt(one) ? other : one));
  return [0, 1].map((side) => panels.filter((_, n) => isRight(best, n) === side));
}

function layOut(poster, more, columns) {
  const sheet = new Sheet(columns.length * (COLUMN + GAP) - GAP + 2 * MARGIN);
  const below = boxes(sheet, poster.boxes, banner(sheet, poster), BOXES_A_COLUMN * columns.length);
  const top = chart(sheet, poster.chart, figures(sheet, poster.figures, below, 3 * columns.length));
  const bottoms = columns.map((panels, n) => panels.reduce((y, each) => panel(sheet, each, MARGIN + n * (COLUMN + GAP), y, more), top));
  const [middle, y] = [sheet.across / 2, Math.max(...bottoms)];
  die(sheet, middle - 44, y + 14, 15, -0.2, PALE);
  sheet.text("Tabletally", middle - 29, y + 4, { size: 16, weight: 700, family: SERIF, colour: PALE });
  return [sheet, y + 44];
}

/** Null if it fails or is slow: the poster is worth sending without it. */
function load(src) {
  return new Promise((done) => {
    const image = Object.assign(new Image(), { onload: () => done(image), onerror: () => done(null), src });
    setTimeout(done, PATIENCE_MS, null);
  });
}

/** The poster as `drawPoster` takes it: with images for the addresses of its pictures. */
export async function withImages(poster) {
  const pictured = async (each, n) => (each.picture && n < MOST_ROWS ? { ...each, image: await load(each.picture) } : each);
  const panels = Promise.all(poster.panels.map(async (each) => ({ ...each, lines: await Promise.all(each.lines.map(pictured)) })));
  return { ...poster, boxes: (await Promise.all(poster.boxes.map(load))).filter(Boolean), panels: await panels };
}

/** `more` says that lines were left off, with {n} for how many. */
export function drawPoster(poster, more) {
  let [sheet, height] = layOut(poster, more, [poster.panels]);
  // Chats crop a long strip, and shrink it until it cannot be read.
  if (height > TALLEST && poster.panels.length > 1) [sheet, height] = layOut(poster, more, inTwo(poster.panels, more));
  return sheet.finish(height, [FELT, DEEP]);
}
