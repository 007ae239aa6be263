// The form offers only the splits and the parts that the chosen measure has.

const form = document.querySelector("#builder");

function fit() {
  const { measure, split } = form.elements;
  const fitting = measure.selectedOptions[0].dataset.splits.split(" ");
  for (const option of split.options) option.hidden = option.disabled = !fitting.includes(option.value);
  if (!fitting.includes(split.value)) split.value = fitting[0];
  for (const label of form.querySelectorAll("[data-parts-of]")) {
    label.hidden = label.querySelector("select").disabled = label.dataset.partsOf !== measure.value;
  }
}

if (form) {
  form.elements.measure.addEventListener("change", fit);
  addEventListener("pageshow", fit);
  fit();
}

// Paging through the plays behind an answer stays with them.
for (const link of document.querySelectorAll("#behind nav a[href]")) link.hash = "behind";
