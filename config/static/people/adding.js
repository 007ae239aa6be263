// The form on the Players page.

import { sendNames } from "./name_list.js";

const form = document.querySelector("#add-players");

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  sendNames(form, () => ({ names: form.elements.names.value }), () => location.reload());
});
