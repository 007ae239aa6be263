// A tap on an emoji writes it into the player's form, and a second tap takes it out.

const field = document.querySelector("input[name=emoji]");
const buttons = document.querySelectorAll("[data-emoji]");

function markChosen() {
  for (const button of buttons) button.ariaPressed = button.textContent === field.value.trim();
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    field.value = field.value.trim() === button.textContent ? "" : button.textContent;
    markChosen();
  });
}
field.addEventListener("input", markChosen);
