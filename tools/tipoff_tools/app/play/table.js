// The cards are scaled to lie side by side on the court. Where they would be too small to read, it scrolls.
const [LEAST_SCALE, MOST_SCALE] = [0.68, 1.75];
const fit = (cards) => {
  const room = cards.parentElement;
  const isInRows = getComputedStyle(cards).flexWrap === "wrap";
  const fitting = Math.min(room.clientWidth / cards.offsetWidth, isInRows ? Infinity : room.clientHeight / cards.offsetHeight);
  const scale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, fitting));
  const spare = Math.max(0, room.clientWidth - scale * cards.offsetWidth);
  cards.style.transform = `translateX(${Math.floor(spare / 2)}px) scale(${scale})`;
};
let watched = null;
const watcher = new ResizeObserver(() => fit(watched));
new MutationObserver(() => {
  const cards = document.querySelector(".laid > .spread");
  if (!cards || cards === watched) return;
  watcher.disconnect();
  watcher.observe((watched = cards));
  watcher.observe(cards.parentElement);
}).observe(document.body, { childList: true, subtree: true });

// A press that was meant for Play on answers nothing, and calls the eye to what has taken its place.
const remind = (prompt) => {
  prompt.querySelector(".reminder")?.classList.add("due");
  prompt.animate({ backgroundColor: "var(--found)", offset: 0 }, 500);
};
addEventListener("keydown", (event) => {
  const prompt = document.querySelector(".prompt:not(.calm)");
  if (event.key !== " " || event.defaultPrevented || event.target !== document.body || !prompt) return;
  event.preventDefault();
  remind(prompt);
});
// The browser counts the clicks that come quickly in one place.
const stopRunOfClicks = (event) => event.detail > 1 && event.target.closest(".prompt:not(.calm) .button") && event.stopPropagation();
addEventListener("click", stopRunOfClicks, { capture: true });

// What a click at the table asks to see: a line, a card, or the line that lies at that point of the graph.
globalThis.clickedAtTable = (event) => {
  const part = event.target.closest("[data-line], [data-card], [data-lines], [data-trace]");
  if (!part?.dataset.lines) return part && { ...part.dataset };
  const { left, width } = part.getBoundingClientRect();
  const last = part.dataset.lines - 1;
  return { line: Math.max(0, Math.min(last, Math.floor(((event.clientX - left) / width) * (last + 1)))) };
};
