// Nobody scrolls a projector. What does not fit on it takes turns, a screenful at a time.

const TURN_MS = 8000;

setInterval(() => {
  if (!document.body.matches(".projected")) return;
  const isAtTheEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  scrollTo(0, isAtTheEnd ? 0 : scrollY + innerHeight * 0.85);
}, TURN_MS);
