// The grid of a paper game. The server does all the checking: this moves about, sends what is typed, and marks slips.
const form = () => document.querySelector(".paper-game");
const all = (selector) => [...form().querySelectorAll(selector)];
const cell = (name) => form().elements.namedItem(name) ?? all("[data-sum]").find((each) => each.dataset.sum === name);
let [turn, recordedOn, isChanged] = [0, 0, false];

globalThis.typedInGrid = () => Object.fromEntries([...new FormData(form())].filter(([, text]) => text));
globalThis.forgetGrid = () => sessionStorage.removeItem(form().dataset.keptAs);

const send = (kind, more) => {
  isChanged = false;
  form().dispatchEvent(new CustomEvent(kind, { bubbles: true, detail: { typed: typedInGrid(), turn: ++turn, ...more } }));
};

const keep = () => {
  isChanged = true;
  sessionStorage.setItem(form().dataset.keptAs, JSON.stringify(typedInGrid()));
};

// What may be only for want of more rows is not pointed at until the game is to be recorded.
globalThis.markSlips = (marks) => {
  if (marks.turn !== turn) return;
  const slips = marks.slips.filter((slip) => recordedOn || !slip.is_early);
  for (const each of all("[data-sum]")) each[each.matches("input") ? "placeholder" : "textContent"] = marks.sums[each.dataset.sum] ?? "";
  for (const each of all("[aria-invalid]")) [each.ariaInvalid, each.title] = [null, ""];
  const items = slips.map((slip) => {
    const cells = slip.cells.map(cell).filter(Boolean);
    const words = slip.words.replace(/`(.*?)`/g, "“$1”");
    for (const each of cells) [each.ariaInvalid, each.title] = ["true", `${each.title} ${words}`.trim()];
    const [item, button] = ["li", "button"].map((tag) => document.createElement(tag));
    Object.assign(button, { type: "button", textContent: (slip.who && `${slip.who}: `) + words });
    button.addEventListener("click", () => {
      cells[0]?.scrollIntoView({ block: "center" });
      cells[0]?.focus();
    });
    item.append(button);
    return item;
  });
  all(".slips")[0].replaceChildren(...items);
  all("[data-record='as is']")[0].hidden = !(recordedOn && slips.length && marks.slips.every((slip) => slip.may_pass));
  if (recordedOn === turn) items[0]?.firstChild.click();
};

const neighbour = (input, down, across) => {
  const from = input.closest("td");
  return from.closest("tbody").rows[from.parentElement.sectionRowIndex + down]?.cells[from.cellIndex + across]?.querySelector("input");
};

const on = (kind, selector, handle) => addEventListener(kind, (event) => event.target.matches?.(selector) && handle(event, event.target));

on("input", ".paper-game *", keep);
on("submit", ".paper-game", (event) => event.preventDefault());
on("click", "[data-record]", (_, button) => {
  send("record", { asIs: button.dataset.record === "as is" });
  recordedOn = turn;
});

// Half a row never adds up, so a row is checked when it is left, or while it is being mended.
on("focusout", ".paper-game *", (event, input) => {
  const row = input.closest("tr");
  const staysInRow = row?.contains(event.relatedTarget) && !row.querySelector("[aria-invalid]");
  if (isChanged && !staysInRow && !event.relatedTarget?.matches("[data-record]")) send("look");
});

on("keydown", ".final-score input", (event) => event.key === "Enter" && all("[data-record]")[0].click());
on("keydown", ".grid input", (event, input) => {
  const isAt = (place) => input.type === "checkbox" || input.selectionStart !== input.selectionEnd || input.selectionStart === place;
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], Enter: [1, 0], ArrowLeft: isAt(0) && [0, -1], ArrowRight: isAt(input.value.length) && [0, 1] };
  const next = steps[event.key] && !event.shiftKey && neighbour(input, ...steps[event.key]);
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
});

on("paste", ".grid input", (event, input) => {
  const rows = event.clipboardData.getData("text").replace(/\r?\n$/, "").split(/\r?\n/).map((line) => line.split("\t"));
  if (rows.flat().length < 2) return;
  event.preventDefault();
  const lost = pasteAt(input.closest("td"), rows.map((texts) => texts.map((text) => text.trim())));
  if (lost.length) Quasar.Notify.create({ message: `The grid has no place for ${lost.join(", ")}.`, timeout: 0, closeBtn: "Close" });
  keep();
  send("look");
});

const plain = (text) => text.normalize("NFD").replace(/[^\p{L}\p{N}%]/gu, "").toLowerCase();

// Figures go by the headings and the names that were copied with them, or else as they lie. Gives what found no place.
const pasteAt = (corner, rows) => {
  const table = corner.closest("table");
  const headings = [...table.tHead.rows[0].cells].map((each) => plain(each.textContent));
  const columnOf = (text) => headings.indexOf(plain(text), 1);
  const heads = rows[0].some((text) => columnOf(text) > 0) ? rows.shift() : null;
  const lines = [table, ...all(".grid")].flatMap((each) => [...each.tBodies[0].rows]);
  const lineCalled = (text) => lines.find((line) => plain(line.cells[0].textContent) === plain(text));
  const nameAt = Math.max(-1, ...rows.map((texts) => texts.findIndex(lineCalled)));
  const lost = new Set();
  rows.forEach((texts, down) => {
    const line = nameAt < 0 ? table.tBodies[0].rows[corner.parentElement.sectionRowIndex + down] : lineCalled(texts[nameAt] ?? "");
    if (!line) return texts.some(Boolean) && lost.add(texts[nameAt] || `row ${down + 1}`);
    texts.forEach((text, at) => {
      const input = line.cells[heads ? columnOf(heads[at] ?? "") : corner.cellIndex + at - nameAt - 1]?.querySelector("input");
      if (input && (heads || at > nameAt)) fill(input, text);
      else if (text && at > nameAt) lost.add(heads?.[at] || `column ${at + 1}`);
    });
  });
  return [...lost];
};

const fill = (input, text) => input && (input.type === "checkbox" ? (input.checked = !/^(0|no?|)$/i.test(text)) : (input.value = text));

// What was typed outlasts a reload of the tab.
const waiting = new MutationObserver(() => {
  if (!form()) return;
  waiting.disconnect();
  const kept = JSON.parse(sessionStorage.getItem(form().dataset.keptAs));
  if (kept) all("[name]").forEach((input) => fill(input, kept[input.name] ?? ""));
  send("look");
});
waiting.observe(document.body, { childList: true, subtree: true });
