"use strict";
// Sorts and narrows tables. Every page reads well without it.
{
  const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

  // A real figure, under the replayed one, is left out by reading only the first part of the cell.
  const sortKey = (cell) => {
    const text = (cell.dataset.sort ?? cell.firstChild?.textContent ?? "").trim();
    return { text, number: parseFloat(text.replaceAll(",", "")) };
  };

  const compare = (one, other) =>
    isNaN(one.number) - isNaN(other.number) || one.number - other.number || collator.compare(one.text, other.text);

  // A heading sorts its usual way, then the other way, and then puts the rows back. Empty cells and totals stay last.
  const makeSortable = (table) => {
    const body = table.tBodies[0];
    const rows = [...body.querySelectorAll("tr:not(.total)")];
    const headings = [...table.tHead.rows[0].cells];
    if (rows.length < 2) return;
    headings.forEach((heading, column) => {
      if (!heading.matches("[scope]") || !heading.textContent.trim()) return;
      const ways = heading.matches(".words") ? ["ascending", "descending"] : ["descending", "ascending"];
      const button = document.createElement("button");
      button.title = "Sort by this column";
      if (heading.querySelector("a")) {
        button.ariaLabel = "Sort by name";
        button.className = "bare";
      } else {
        button.append(...heading.childNodes);
      }
      heading.append(button);
      heading.addEventListener("click", (event) => {
        if (event.target.closest("a")) return;
        const way = ways[ways.indexOf(heading.getAttribute("aria-sort")) + 1];
        const keyed = rows.map((row) => ({ row, ...sortKey(row.cells[column]) }));
        headings.forEach((each) => each.removeAttribute("aria-sort"));
        if (way) {
          heading.setAttribute("aria-sort", way);
          keyed.sort((a, b) => !a.text - !b.text || (way === "ascending" ? compare(a, b) : compare(b, a)));
        }
        body.prepend(...keyed.map(({ row }) => row));
      });
    });
  };

  // Each list of choices is named for a data attribute, in which a row has the values that it belongs to.
  const makeNarrowing = (form) => {
    const rows = [...form.parentElement.querySelectorAll("tbody tr")];
    const choices = [...form.querySelectorAll("select")];
    const fits = (row, choice) => !choice.value || row.dataset[choice.name].split(" ").includes(choice.value);
    const narrow = () => {
      rows.forEach((row) => (row.hidden = !choices.every((choice) => fits(row, choice))));
      form.querySelector("output").value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
    };
    form.hidden = false;
    form.addEventListener("change", narrow);
    // Going back to a page brings back its choices with no change.
    addEventListener("pageshow", () => setTimeout(narrow));
  };

  // The app calls this again as it adds tables.
  const done = new WeakSet();
  const fresh = (selector) => [...document.querySelectorAll(selector)].filter((each) => !done.has(each) && done.add(each));
  globalThis.enhanceTables = () => {
    fresh("table.figures").forEach(makeSortable);
    fresh("form.narrows").forEach(makeNarrowing);
  };
  enhanceTables();
}
