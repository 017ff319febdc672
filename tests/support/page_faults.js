// What is wrong with how a page is laid out, as a list of complaints. Folded parts are opened first.
() => {
  const faults = [];
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const said = (element) => element.textContent.trim().slice(0, 40);
  all("details.folded").forEach((each) => (each.open = true));

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  // Nothing lies over it, and nothing cuts it off.
  const isWhole = (cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    const { left, right } = box(range);
    const holds = (each) => box(each).left <= left + 1 && right - 1 <= box(each).right;
    const covers = (each) => each !== cell && box(each).left < right - 1 && left + 1 < box(each).right;
    const pinned = all(":scope > :is(:first-child, .key)", cell.parentElement);
    return holds(cell) && holds(cell.closest(".scrolls")) && !pinned.some(covers);
  };
  for (const frame of all(".scrolls")) {
    const filled = (selector) => all(selector, frame).filter(said);
    for (const cell of filled("tbody .key, tbody td:first-child" + (frame.closest(".wraps") ? ", tbody .words" : ""))) {
      if (!isWhole(cell)) faults.push(`not whole: ${said(cell)}`);
    }
    frame.scrollLeft = frame.scrollWidth;
    for (const cell of filled("tbody tr:first-child > :first-child")) {
      if (box(cell).left < box(frame).left) faults.push(`does not stay put: ${said(cell)}`);
    }
    frame.scrollLeft = 0;
  }

  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const luminance = (colour) => {
    const [red, green, blue] = channels(colour)
      .map((each) => each / 255)
      .map((each) => (each <= 0.04045 ? each / 12.92 : ((each + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return (channels(colour)[3] ?? 1) === 1 ? colour : behind(element.parentElement);
  };
  const hasWords = (element) => [...element.childNodes].some((each) => each.nodeType === 3 && each.data.trim());
  for (const element of all("body :not(script, option, svg *)").filter(hasWords)) {
    const [dark, light] = [getComputedStyle(element).color, behind(element)].map(luminance).sort((a, b) => a - b);
    if ((light + 0.05) / (dark + 0.05) < 4.5) faults.push(`too faint: ${said(element)}`);
  }

  for (const link of all("main a:not(nav a, svg a)")) {
    const style = getComputedStyle(link);
    const isMarked = style.textDecorationLine === "underline" && style.color !== getComputedStyle(document.body).color;
    if (!isMarked) faults.push(`does not look like a link: ${said(link)}`);
  }
  for (const link of all("a[href^='#']")) {
    if (!document.getElementById(link.getAttribute("href").slice(1))) faults.push(`leads nowhere: ${said(link)}`);
  }
  return [...new Set(faults)];
}
