// Django's admin leaves some controls without a name that a screen reader could say.

const said = (element) => element?.textContent.trim().replace(/:$/, "");

function name(control, text) {
  if (text) control.setAttribute("aria-label", text);
}

function nameControls() {
  const search = document.querySelector("#searchbar");
  if (search) name(search, search.form.querySelector("[type=submit]").value);
  for (const control of document.querySelectorAll(".tabular td :is(input, select)")) {
    const cell = control.closest("td");
    name(control, said(cell.closest("table").tHead.querySelectorAll("th:not(.hidden)")[cell.cellIndex]));
  }
  for (const control of document.querySelectorAll(".datetime input")) {
    name(control, said(control.closest(".form-row").querySelector("label")));
  }
  for (const icon of document.querySelectorAll("span.help-tooltip[aria-label]")) icon.role = "img";
  for (const select of document.querySelectorAll(".select2-hidden-accessible")) {
    const text = said(select.labels[0]) ?? select.ariaLabel;
    for (const part of select.nextElementSibling.querySelectorAll("[role=combobox], [role=textbox], input")) {
      part.removeAttribute("aria-labelledby");
      name(part, text);
    }
    // Select2 puts its button for clearing straight into the list of what is chosen.
    select.nextElementSibling.querySelectorAll("ul, li").forEach((each) => (each.role = "none"));
  }
}

// The widgets are built by scripts, and built again as rows are added and choices made.
new MutationObserver(nameControls).observe(document.body, { childList: true, subtree: true });
nameControls();
