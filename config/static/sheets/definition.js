// Between a sheet as the API has it and the builder's fields, which hold text as it is typed.

const text = (value) => String(value ?? "");
/** What is not a number is sent as it is, so that the server can say which field is wrong. */
function number(typed, blank = null) {
  const plain = text(typed).normalize("NFKC").trim().replace("−", "-").replace(",", ".").replace(/^\+/, "").replace(/^(-?)\./, "$10.");
  return plain === "" ? blank : /^-?\d{1,9}$/.test(plain) ? Number(plain) : plain;
}
const numbers = (typed) => typed.normalize("NFKC").split(/[\s,;/、]+/).filter(Boolean).map((each) => number(each));

export function rowFields(row, id) {
  return {
    id,
    name: text(row.name),
    entry: row.entry ?? "number",
    each_round: row.each_round ?? false,
    start: text(row.start ?? 0),
    method: row.table?.length ? "table" : row.most?.length ? "most" : "",
    table: (row.table ?? []).join(", "),
    most: (row.most ?? []).join(", "),
    ties: row.ties ?? "share",
    times: text(row.times ?? 1),
    factor: text(row.times_row),
    tie_break: text(row.tie_break),
    goal: text(row.goal),
    expansion: text(row.expansion),
  };
}

export function fieldsOf(definition) {
  const { rows, rounds, dice } = definition;
  return {
    rows: rows.map((row, position) => rowFields(row, String(position))),
    repeats: rows.some((row) => row.each_round) ? (rounds ? "fixed" : "open") : "",
    rounds: text(rounds ?? 3),
    scoring: definition.scoring,
    target: text(definition.target),
    goal_of_each: text(definition.goal_of_each),
    dice: text(dice?.count),
    sides: text(dice?.sides ?? 6),
  };
}

/** A field that is hidden has no effect. */
export function definitionOf(fields) {
  const hasGoals = fields.scoring === "no_points";
  const rows = fields.rows.map((row) => {
    const method = ["number", "counter"].includes(row.entry) && row.method;
    const factor = fields.rows.findIndex((other) => other.id === row.factor);
    return {
      name: row.name,
      entry: row.entry,
      each_round: Boolean(fields.repeats) && row.each_round,
      start: row.entry === "counter" ? number(row.start, 0) : 0,
      table: method === "table" ? numbers(row.table) : [],
      most: method === "most" ? numbers(row.most) : [],
      ties: row.ties,
      times: number(row.times, 1),
      times_row: factor < 0 ? null : factor,
      tie_break: row.tie_break || null,
      goal: hasGoals ? number(row.goal) : null,
      expansion: row.expansion,
    };
  });
  return {
    rows: rows.length || !fields.repeats ? rows : [{ each_round: true }],
    rounds: fields.repeats === "fixed" ? number(fields.rounds) : null,
    scoring: fields.scoring,
    target: hasGoals ? null : number(fields.target),
    goal_of_each: hasGoals ? number(fields.goal_of_each) : null,
    dice: fields.dice ? { count: Number(fields.dice), sides: number(fields.sides, 6) } : null,
  };
}
