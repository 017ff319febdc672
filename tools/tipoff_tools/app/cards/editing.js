// The server draws a card once and is told of every key. Nothing here redraws a field, so no typing is disturbed.
const tell = (from, name, detail) => from.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
const blanksIn = (part) => [...part.querySelectorAll("input")];
const entryOf = (card, field) => card.querySelector(`.entry[data-field="${CSS.escape(field)}"]`);

addEventListener("input", ({ target }) => {
  if (target.id === "team-text") return tell(target, "typed", { text: target.value });
  const entry = target.closest(".to-type .entry");
  if (!entry) return;
  const blanks = blanksIn(entry).filter((each) => each.value).map((each) => [each.name, each.value]);
  tell(target, "typed", { card: JSON.parse(entry.closest(".to-type").dataset.card), field: entry.dataset.field, blanks });
});

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-ask], [data-line]");
  if (button?.dataset.ask) tell(button, "asked", JSON.parse(button.dataset.ask));
  else if (button) selectLine(document.getElementById("team-text"), Number(button.dataset.line));
});

function selectLine(text, number) {
  const lines = text.value.split("\n");
  const start = lines.slice(0, number - 1).join("\n").length + (number > 1);
  text.focus();
  text.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  text.scrollTop = (text.scrollHeight * number) / lines.length - text.clientHeight / 2;
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (document.querySelector(".q-dialog") || event.isComposing) return;
  if (key === "s" && (event.ctrlKey || event.metaKey)) {
    document.querySelector(".save").click();
  } else if (["PageDown", "PageUp"].includes(key) && target.matches(".to-type input")) {
    const tab = document.querySelector(".tabs [aria-current]")[key === "PageUp" ? "previousElementSibling" : "nextElementSibling"];
    if (tab?.matches(":not(.more)")) tab.click();
  } else if (["Enter", "ArrowDown", "ArrowUp"].includes(key) && target.matches(".to-type input")) {
    const stops = [...document.querySelectorAll(".to-type :is(input, .onward)")].filter((each) => each.checkVisibility());
    const next = stops[stops.indexOf(target) + (key === "ArrowUp" || event.shiftKey ? -1 : 1)];
    next?.focus();
    next?.select?.();
  } else {
    return;
  }
  event.preventDefault();
});

const element = (tag, ...children) => {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
};

addEventListener("focusin", ({ target }) => {
  if (!target.matches(".to-type input")) return;
  const worded = (line) => element("p", ...line.split("`").map((part, at) => (at % 2 ? element("code", part) : part)));
  const lines = target.getAttribute("aria-description").split("\n").filter(Boolean);
  document.getElementById("field-help").replaceChildren(element("b", target.ariaLabel), ...lines.map(worded));
});

// A message goes under its row of a table, or else under the part of the card that has its field.
function markSlips(card, slips) {
  card.querySelectorAll(".slip").forEach((each) => each.remove());
  card.querySelectorAll("[data-marked]").forEach((each) => ["data-marked", "aria-invalid"].forEach((name) => each.removeAttribute(name)));
  if (slips?.dataset.card !== card.dataset.card) return;
  for (const slip of [...slips.children].map((each) => each.cloneNode(true))) {
    const { of, row: name } = slip.dataset;
    const entry = entryOf(card, of);
    const isNamed = (row) => (row.dataset.row || blanksIn(row)[0].value.trim()).toLowerCase() === name.toLowerCase();
    const row = name && entry && [...entry.querySelectorAll(".line")].findLast(isNamed);
    const marked = row ? blanksIn(row).at("rolls" in slip.dataset ? 0 : -1) : entry?.matches("label") ? blanksIn(entry)[0] : entry;
    marked?.setAttribute("data-marked", slip.matches(".doubt") ? "doubt" : "wrong");
    marked?.setAttribute("aria-invalid", !slip.matches(".doubt"));
    if (row && !row.closest(".side-by-side")) row.after(slip);
    else (entry?.closest(".part") ?? card.querySelector(".part")).append(slip);
    if (entry?.closest("details")) entry.closest("details").open = true;
  }
}

let [lastCard, lastSlips] = [];
new MutationObserver(() => {
  const [card, slips] = [document.querySelector(".to-type"), document.getElementById("slips")];
  if (!card || (card === lastCard && slips === lastSlips)) return;
  const isNew = card !== lastCard;
  [lastCard, lastSlips] = [card, slips];
  markSlips(card, slips);
  const named = entryOf(card, card.dataset.focus);
  if (isNew && named?.closest("details")) named.closest("details").open = true;
  // A phone's keyboard would cover the card.
  if (isNew && (named || !matchMedia("(pointer: coarse)").matches)) blanksIn(named ?? card)[0]?.focus();
}).observe(document.body, { childList: true, subtree: true });
