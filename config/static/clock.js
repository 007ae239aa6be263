// Keeps the running clocks moving. Each counts on from what the server said when it drew it.

const zeros = new WeakMap();
const two = (number) => String(number).padStart(2, "0");

function tick() {
  for (const clock of document.querySelectorAll(".time[data-seconds]")) {
    if (!zeros.has(clock)) zeros.set(clock, Date.now() - clock.dataset.seconds * 1000);
    const seconds = Math.floor((Date.now() - zeros.get(clock)) / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    clock.textContent = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  }
}

tick();
setInterval(tick, 500);
