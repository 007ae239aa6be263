// The play form's forecast. It asks the server only while it is unfolded.

import { element, fetchInTurn } from "../api.js";

/** Gives the function to call whenever the box is open and the `current()` entry may have changed. */
export function attachForecast(box, { current, seatedPlayer, useTeams }) {
  document.head.append(element("link", { rel: "stylesheet", href: box.dataset.styles }));
  const answer = box.querySelector("[data-answer]");
  let asked = null;

  function question(entry) {
    const query = new URLSearchParams(entry.game ? { game: entry.game } : {});
    entry.seats.forEach((seat, position) => {
      query.append("seat", seatedPlayer(seat)?.id ?? "guest");
      query.append("team", seat.team ?? 0);
      query.append("name", seat.name ?? "");
      if (seat.first_play) query.append("first_play", position);
    });
    return query.toString();
  }

  async function show(split) {
    const entry = current();
    const asking = question(entry) + (split ? `&split=${split}` : "");
    if (asking === asked) return;
    asked = asking;
    const reply = await fetchInTurn(`${box.dataset.url}?${asking}`).catch(() => null);
    const html = reply?.ok && !reply.redirected ? await reply.text() : null;
    if (asking !== asked) return;
    if (html !== null) answer.innerHTML = html;
    else [answer.textContent, asked] = [box.dataset.failed, null];
  }

  answer.addEventListener("click", ({ target }) => {
    const { split, teams } = target.dataset;
    if (split) show(split);
    if (teams) useTeams(teams.trim().split(" ").map((pair) => pair.split(":").map(Number)));
  });
  return () => show();
}
