// The cookie has taken over from the token, which should not be copied along with an address.
const address = new URL(location);
address.searchParams.delete("token");
history.replaceState(history.state, "", address);

// A card or a list that is too long for its place is scrolled to the part that matters, without moving the page.
const centred = new WeakSet();
const centre = (part) => {
  const [frame, own] = [part.closest(".paper, .lines"), part.getBoundingClientRect()];
  const seen = frame.getBoundingClientRect();
  const scale = seen.height / frame.offsetHeight || 1;
  if (own.top < seen.top || own.bottom > seen.bottom) frame.scrollTop += (own.top - seen.top - seen.height / 2) / scale;
  if (own.right > seen.right) frame.scrollLeft += (own.right - seen.right) / scale;
  centred.add(part);
};
const centreAll = () =>
  document.querySelectorAll(".paper .lit, .lines [aria-current]").forEach((part) => centred.has(part) || centre(part));

// Measuring waits for the frame, so that the page is laid out only once.
new MutationObserver(() => {
  enhanceTables();
  requestAnimationFrame(centreAll);
}).observe(document.body, { childList: true, subtree: true });

// A key presses the control that names it, in the dialog on top if there is one.
addEventListener("keydown", (event) => {
  const key = event.key === " " ? "Space" : event.key;
  const isTyping = event.target.matches("textarea, select, [contenteditable], input:not([type=radio], [type=checkbox])");
  const isPressing = ["Space", "Enter"].includes(key) && event.target.matches(":is(a, button, summary, [tabindex='0']):focus-visible");
  if (isTyping && key === "Escape") event.target.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isPressing || isTyping) return;
  const within = [...document.querySelectorAll(".q-dialog .dialog")].at(-1) ?? document;
  const named = (control) => control.ariaKeyShortcuts.toLowerCase().split(" ").includes(key.toLowerCase());
  const control = [...within.querySelectorAll("[aria-keyshortcuts]")].find((each) => named(each) && each.checkVisibility());
  if (!control) return;
  event.preventDefault();
  // Enter agrees to things, so holding it down must not agree to the next one too.
  if (!(event.repeat && key === "Enter")) control.click();
});

// A button that was clicked gives up the focus, or else the space bar would press it again.
addEventListener("click", (event) => event.detail && event.target.closest(".button")?.blur());
