// Nodes that have not changed are kept, and so need not be styled, laid out and painted again.
const patch = (old, fresh) => {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || !(old instanceof Element)) return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patchChildren(old, fresh);
};
const patchChildren = (old, fresh) => {
  const [had, wanted] = [[...old.childNodes], [...fresh.childNodes]];
  wanted.forEach((node, at) => (at < had.length ? patch(had[at], node) : old.append(node)));
  had.slice(wanted.length).forEach((node) => node.remove());
};
const parser = document.createElement("template");
customElements.define(
  "patched-html",
  class extends HTMLElement {
    set markup(html) {
      parser.innerHTML = html;
      patchChildren(this, parser.content);
    }
  },
);
