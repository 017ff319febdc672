// The open tab, and a card that a search pointed to, are brought into view once.
const seen = new WeakSet();
new MutationObserver(() => {
  for (const part of document.querySelectorAll(":is(.tabs, .games) [aria-current], .pocket.pointed")) {
    if (seen.has(part)) continue;
    seen.add(part);
    const tabs = part.closest(".tabs, .games");
    if (!tabs) part.scrollIntoView({ block: "center" });
    else if (!isWithin(part, tabs)) tabs.scrollTo(part.offsetLeft - 40, part.offsetTop - tabs.clientHeight / 2);
  }
}).observe(document.body, { childList: true, subtree: true, attributeFilter: ["aria-current"] });

function isWithin(part, frame) {
  const [own, round] = [part.getBoundingClientRect(), frame.getBoundingClientRect()];
  return own.top >= round.top && own.bottom <= round.bottom && own.left >= round.left && own.right <= round.right;
}
