// Binds the inputs marked data-field to the keys of an object, in the API's types.

/** Commas separate the items, except inside a name that the box itself suggests. */
function listOf(input) {
  const known = [...(input.list?.options ?? [])].map(({ value }) => value).filter((name) => /[,，、]/.test(name) && input.value.includes(name));
  const rest = known.reduce((text, name) => text.replace(name, ""), input.value);
  return [...known, ...rest.split(/[,，、]/).map((part) => part.trim()).filter(Boolean)];
}

export function readField(input) {
  if (input.type === "checkbox") return input.checked;
  if (input.type === "number" || "whole" in input.dataset) return input.value === "" ? null : Number(input.value);
  if ("list" in input.dataset) return listOf(input);
  const blankIsNull = input.tagName === "SELECT" || ["date", "time"].includes(input.type);
  return blankIsNull && input.value === "" ? null : input.value;
}

export function isChanged(input) {
  if (input.options) return input.value !== ([...input.options].find((each) => each.defaultSelected) ?? input.options[0]).value;
  return ["checkbox", "radio"].includes(input.type) ? input.checked !== input.defaultChecked : input.value !== input.defaultValue;
}

export function showFields(inputs, values) {
  for (const input of inputs) {
    const value = values[input.dataset.field];
    if (input.type === "checkbox") input.checked = Boolean(value);
    else if (input.type === "time") input.value = value?.slice(0, 5) ?? "";
    else input.value = Array.isArray(value) ? value.join(", ") : (value ?? "");
  }
}

/** An engine's options: each is a tick box, a menu, a row of menus that make a list, or a hidden
 * input of JSON that a game's own editor fills (firing "input") and follows (on "option:shown"). */
export function readOptions(box) {
  const options = {};
  for (const input of box.querySelectorAll("[data-option]")) {
    const value = ["checkbox", "number"].includes(input.type) ? readField(input) : JSON.parse(input.value);
    const name = input.dataset.option;
    options[name] = "item" in input.dataset ? [...(options[name] ?? []), value] : value;
  }
  return options;
}

export function showOptions(box, options) {
  for (const input of box.querySelectorAll("[data-option]")) {
    const value = options[input.dataset.option];
    if (value === undefined) continue;
    if (input.type === "checkbox") input.checked = value;
    else if (input.type === "number") input.value = value ?? "";
    else input.value = JSON.stringify("item" in input.dataset ? value[input.dataset.item] : value);
    input.dispatchEvent(new CustomEvent("option:shown", { bubbles: true }));
  }
}
