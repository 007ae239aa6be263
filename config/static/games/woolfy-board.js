// The board editor on the play form: choose a picture, and tap its space on the ring.
//
// The hidden input holds the board. The server says whether anyone could play on it.

const editor = document.querySelector(".woolfy-board");
const part = (selector) => editor.querySelector(selector);
const input = part("[data-option]");
const standIn = JSON.parse(editor.dataset.standIn);
const [FEWEST, MOST] = [12, 48];
const [WIDTH, SPACE, PITCH, ROOM_FOR_TOOLS] = [340, 44, 46, 110];

/** For each picture, the field that it sets; and for a pig, its place in that field's list. */
const TOOLS = {
  paw: ["wolf_spaces"],
  wolf: ["wolf_start"],
  exit: ["exits"],
  "straw-house": ["straw_house"],
  "wooden-house": ["wooden_house"],
  "brick-house": ["brick_house"],
  hat: ["pig_starts", 0],
  bow: ["pig_starts", 1],
  specs: ["pig_starts", 2],
};

let tool = "paw";
/** It outlasts the tick box, so that unticking by mistake loses nothing. */
let board = structuredClone(standIn);

const toolButton = (name) => part(`[data-tool="${name}"]`);

function marksOn(space) {
  return Object.keys(TOOLS).filter((name) => {
    const [field, pig] = TOOLS[name];
    return [pig === undefined ? board[field] : board[field][pig]].flat().includes(space);
  });
}

function mark(space) {
  const [field, pig] = TOOLS[tool];
  if (pig !== undefined) board[field][pig] = space;
  else if (!Array.isArray(board[field])) board[field] = space;
  else if (board[field].includes(space)) board[field] = board[field].filter((each) => each !== space);
  else if (field === "exits") board.exits = [...board.exits, space].slice(-2);
  else board[field] = [...board[field], space].sort((one, other) => one - other);
}

/** Whatever stood on a space that is taken away moves to the last one, where it stays in sight. */
function resize(change) {
  board.spaces += change;
  const kept = (space) => Math.min(space, board.spaces);
  for (const field of ["wolf_start", "straw_house", "wooden_house", "brick_house"]) board[field] = kept(board[field]);
  board.pig_starts = board.pig_starts.map(kept);
  board.exits = [...new Set(board.exits.map(kept))];
  board.wolf_spaces = board.wolf_spaces.filter((space) => space <= board.spaces);
}

function markEveryThird() {
  const spaces = Array.from({ length: board.spaces }, (_, index) => index + 1);
  board.wolf_spaces = spaces.filter((space) => ((space - board.wolf_start + board.spaces) % board.spaces) % 3 === 0);
}

/** The ring is two half circles with straight sides, which grow so that every space fits a thumb. */
function layOut(count) {
  const radius = (WIDTH - SPACE) / 2;
  const [bend, side] = [Math.PI * radius, Math.max(ROOM_FOR_TOOLS, (count * PITCH) / 2 - Math.PI * radius)];
  const point = (index) => {
    const along = (index / count) * 2 * (bend + side);
    const covered = (from) => Math.min(side, Math.max(0, along - from));
    const [down, up] = [covered(bend / 2), covered(1.5 * bend + side)];
    const angle = (along - down - up) / radius;
    return [WIDTH / 2 + radius * Math.sin(angle), WIDTH / 2 - radius * Math.cos(angle) + down - up];
  };
  return { height: WIDTH + side, point };
}

function drawSpaces() {
  const { height, point } = layOut(board.spaces);
  const spaces = part("[data-spaces]");
  part(".ring").style.aspectRatio = `${WIDTH} / ${height}`;
  // Buttons are kept rather than made anew, so that the keyboard's focus stays where it is.
  while (spaces.children.length > board.spaces) spaces.lastChild.remove();
  while (spaces.children.length < board.spaces) spaces.append(Object.assign(document.createElement("button"), { type: "button" }));
  [...spaces.children].forEach((button, index) => {
    const [number, marks, [x, y]] = [index + 1, marksOn(index + 1), point(index)];
    const pictures = marks.map((name) => toolButton(name).querySelector("svg").cloneNode(true));
    const names = marks.map((name) => toolButton(name).querySelector("small").textContent);
    button.dataset.number = number;
    button.ariaLabel = [editor.dataset.space.replace("{number}", number), ...names].join(", ");
    button.classList.toggle("wolfs", marks.includes("paw"));
    button.replaceChildren(...(pictures.length ? pictures : [number]));
    Object.assign(button.style, { left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / height}%` });
  });
}

function show() {
  const chosen = JSON.parse(input.value);
  board = chosen ?? board;
  part("[data-use]").checked = part("[data-without]").hidden = chosen !== null;
  part("[data-with]").hidden = chosen === null;
  part("[data-stand-in-note]").hidden = Object.keys(standIn).some((field) => String(board[field]) !== String(standIn[field]));
  part("[data-on-track]").checked = board.starts_on_track;
  part("[data-count]").textContent = part("[data-count]").dataset.count.replace("{number}", board.spaces);
  part('[data-resize="-1"]').disabled = board.spaces <= FEWEST;
  part('[data-resize="1"]').disabled = board.spaces >= MOST;
  for (const name of Object.keys(TOOLS)) toolButton(name).ariaPressed = String(name === tool);
  drawSpaces();
}

function store() {
  input.value = JSON.stringify(part("[data-use]").checked ? board : null);
  input.dispatchEvent(new Event("input", { bubbles: true }));
  show();
}

editor.addEventListener("click", ({ target }) => {
  const asked = target.closest("button")?.dataset;
  if (!asked) return;
  if (asked.tool) tool = asked.tool;
  else if (asked.number) mark(Number(asked.number));
  else if (asked.resize) resize(Number(asked.resize));
  else markEveryThird();
  store();
});

editor.addEventListener("input", ({ target }) => {
  if (target === input) return;
  board.starts_on_track = part("[data-on-track]").checked;
  store();
});

input.addEventListener("option:shown", show);
show();
