// The menu of ways to repeat a night: it words them for the chosen day, and shows the dates to come.

import { send } from "../api.js";
import { isChanged } from "../fields.js";

const box = document.querySelector("[data-ways]");
const form = box.closest("form");
const { repeats: menu, day, following } = form.elements;
const preview = box.querySelector("[data-next-days]");
const plainWords = new Map([...menu.options].map((option) => [option, option.text]));
const dates = new Intl.DateTimeFormat(document.documentElement.lang, { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" });
/** Null while the server has not said. Any way can be chosen then, and it judges on saving. */
let ways = null;

const firstDay = () => (day ? day.value : box.dataset.day);
/** Moving one night leaves its repeat as it is. */
const staysAsSaved = (option) => option.defaultSelected && !(following?.checked && day && isChanged(day));

function draw() {
  preview.textContent = "";
  for (const option of [...menu.options].filter(({ value }) => value)) {
    const isJudged = ways && !staysAsSaved(option);
    const way = isJudged && ways.find(({ repeats }) => repeats === option.value);
    option.text = way ? way.words : plainWords.get(option);
    option.hidden = option.disabled = Boolean(isJudged && !way && !option.selected);
    if (!isJudged || !option.selected) continue;
    const days = way?.next_days.map((each) => dates.format(new Date(each))).join(" · ");
    preview.textContent = way ? box.dataset.thenCome.replace("{days}", days) : box.dataset.unfit;
  }
}

async function ask() {
  const asked = firstDay();
  const { ok, data } = asked ? await send("GET", `${box.dataset.ways}?day=${asked}`) : {};
  if (asked !== firstDay()) return;
  ways = ok ? data.results : null;
  draw();
}

form.closest("details").addEventListener("toggle", ({ target }) => target.open && ask());
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-to-the-ways]")) return;
  form.closest("details").open = true;
  menu.focus();
  menu.scrollIntoView({ block: "center" });
});
form.addEventListener("change", ({ target }) => (target === day ? ask() : draw()));
