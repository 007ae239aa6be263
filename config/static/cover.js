// On a shared phone, a seat's notes open behind a cover, which closes whenever the page is left.

const cover = (closed) => document.body.classList.toggle("uncovered", !closed);

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-uncover]")) cover(false);
  const way = target.closest("[data-leave]");
  if (!way) return;
  cover(true);
  location.replace(way.dataset.leave); // so that Back does not lead to the notes
});
document.addEventListener("visibilitychange", () => cover(true));
addEventListener("pagehide", () => cover(true));
