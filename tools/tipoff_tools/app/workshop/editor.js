// A rule's text. The browser holds the true copy: the server hears of every change, and may only propose others.
import * as CM from "nicegui-codemirror";

const TOKENS = new RegExp(
  [
    /(?<comment>(?<!\S)#.*)/,
    /(?<prose>(?<=^ *(?:title|about|source): ).*)/,
    /(?<quoted>"(?:[^"\\\n]|\\.)*"|(?<![\w])'[^'\n]*')/,
    /(?<key>(?<=^ *(?:- +)?|[{,] *)[\w.+-]+(?=:(?: |$)))/,
    /(?<number>(?<![\w.])\d+(?:[-:.]\d+)?(?!\w))/,
    /(?<word>\b(?:and|or|not|if|else|is|in|roll|let|for|where|by|better|worse|cancel|give|end|true|false|none|it)\b)/,
  ].map((each) => each.source).join("|"),
  "g",
);
const tokens = new CM.MatchDecorator({
  regexp: TOKENS,
  decoration: ({ groups }) => CM.Decoration.mark({ class: `token-${Object.keys(groups).find((name) => groups[name])}` }),
});
const colours = CM.ViewPlugin.define(
  (view) => ({ marks: tokens.createDeco(view), update(change) { this.marks = tokens.updateDeco(change, this.marks); } }),
  { decorations: (plugin) => plugin.marks },
);

const underline = CM.StateEffect.define();
const underlines = CM.StateField.define({
  create: () => CM.Decoration.none,
  update: (marks, step) => step.effects.find((each) => each.is(underline))?.value ?? marks.map(step.changes),
  provide: (field) => CM.EditorView.decorations.from(field),
});

const indenting = CM.indentService.of((context, at) => {
  const above = context.lineAt(at, -1).text;
  return /:\s*$/.test(above) ? above.match(/^ *(- +)?/)[0].length + 2 : above.search(/\S|$/);
});

// Python counts characters, and JavaScript counts some of them twice.
const spotAt = (doc, at) => [doc.lineAt(at).number, [...doc.sliceString(doc.lineAt(at).from, at)].length];
const offsetOf = (doc, [number, count]) => {
  const line = doc.line(Math.min(number, doc.lines));
  return line.from + [...line.text].slice(0, count).join("").length;
};

const element = (tag, ...children) => {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
};
const prose = (words) => element("p", ...words.split("`").map((part, at) => (at % 2 ? element("code", part) : part)));

export default {
  template: "<div></div>",
  props: { text: String, label: String },
  mounted() {
    this.waiting = new Map();
    this.asked = 0;
    const completing = [this.phrases, this.complete].map((autocomplete) => ({ autocomplete }));
    this.view = new CM.EditorView({
      doc: this.text,
      parent: this.$el,
      extensions: [
        CM.basicSetup,
        CM.keymap.of([CM.indentWithTab]),
        CM.EditorView.lineWrapping,
        CM.EditorView.contentAttributes.of({ "aria-label": this.label }),
        CM.EditorView.updateListener.of((step) => step.docChanged && this.edited(step)),
        CM.EditorView.updateListener.of(() => setTimeout(this.makeRoom, 50)),
        CM.EditorState.languageData.of(() => completing),
        CM.tooltips({ parent: document.body }),
        CM.hoverTooltip((view, at) => this.hover(view, at), { hideOnChange: true }),
        colours,
        underlines,
        indenting,
      ],
    });
    // An Escape that closed a list should not also leave the editor.
    this.$el.addEventListener("keydown", (event) => event.defaultPrevented && event.stopPropagation());
    this.$el.addEventListener("keydown", (event) => (this.isAskedFor ||= event.ctrlKey && event.key === " "));
  },
  beforeUnmount() {
    this.view.destroy();
  },
  methods: {
    edited({ state, transactions }) {
      // CodeMirror goes on calling a list explicit while one types, and Enter would then lose what was typed.
      this.isAskedFor = false;
      this.$emit("edit", state.doc.toString());
      const isAfterKey = /^ +\w+: $/.test(state.doc.lineAt(state.selection.main.head).text);
      if (isAfterKey && transactions.some((each) => each.isUserEvent("input.complete"))) setTimeout(this.offer);
    },
    makeRoom() {
      // The list would cover the findings. Its room is given back late, so that no button moves from under a click.
      const list = document.querySelector(".cm-tooltip-autocomplete")?.getBoundingClientRect();
      const room = Math.max(0, list ? list.bottom - this.view.dom.getBoundingClientRect().bottom : 0);
      const give = () => {
        this.room = room;
        this.$el.style.paddingBottom = `${room}px`;
      };
      clearTimeout(this.giving);
      if (room >= (this.room ?? 0)) give();
      else this.giving = setTimeout(give, 600);
    },
    ask(question, doc, at) {
      return new Promise((resolve) => {
        this.waiting.set(++this.asked, resolve);
        this.$emit("ask", { id: this.asked, question, explicit: this.isAskedFor, spot: spotAt(doc, at) });
      });
    },
    answer(id, found) {
      this.waiting.get(id)?.(found);
      this.waiting.delete(id);
    },
    async complete(context) {
      const { doc } = context.state;
      if (!context.explicit && !context.matchBefore(/[A-Za-z_]\w*\.?/)) return null;
      const found = await this.ask("complete", doc, context.pos);
      if (!found) return null;
      // Once a name is whole, Enter should start a new line.
      const from = offsetOf(doc, found.from);
      const whole = new Set(found.options.map((each) => each.apply));
      const validFor = (typed) => /^\w*$/.test(typed) && !whole.has(typed);
      const isWhole = !this.isAskedFor && whole.has(doc.sliceString(from, context.pos));
      return isWhole ? null : { from, options: found.options, validFor };
    },
    async phrases(context) {
      const { doc } = context.state;
      if (!this.isAskedFor && !context.matchBefore(/\w(: | )?/)) return null;
      const found = await this.ask("phrases", doc, context.pos);
      if (!found) return null;
      const to = Math.max(offsetOf(doc, found.to), context.pos);
      return { from: Math.min(offsetOf(doc, found.from), context.pos), to, options: found.options, filter: false };
    },
    offer() {
      // NiceGUI's CodeMirror exports no command for this, so its key is pressed.
      this.view.focus();
      this.isAskedFor = true;
      CM.runScopeHandlers(this.view, new KeyboardEvent("keydown", { key: " ", ctrlKey: true }), "editor");
    },
    async hover(view, at) {
      const dom = element("div");
      dom.className = "hint";
      view.state.field(underlines).between(at, at, (from, to, mark) => dom.append(prose(mark.spec.message)));
      const found = dom.children.length ? null : await this.ask("hover", view.state.doc, at);
      if (found) dom.append(element("b", found.heading), ...found.said.map(prose), element("pre", found.lines));
      return dom.children.length ? { pos: at, above: true, create: () => ({ dom }) } : null;
    },
    mark(text, findings) {
      const { doc } = this.view.state;
      if (doc.toString() !== text) return;
      const marks = findings.flatMap(({ start, end, severity, message }) => {
        const from = offsetOf(doc, start);
        const to = offsetOf(doc, end);
        const mark = CM.Decoration.mark({ class: `underlined ${severity}`, message });
        return to ? [mark.range(Math.min(from, to - 1), to)] : [];
      });
      this.view.dispatch({ effects: underline.of(CM.Decoration.set(marks, true)) });
    },
    propose(old, text) {
      if (this.view.state.doc.toString() !== old) return;
      let from = 0;
      let tail = 0;
      while (from < Math.min(old.length, text.length) && old[from] === text[from]) from++;
      while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
      this.view.dispatch({
        changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
        annotations: CM.isolateHistory.of("full"),
      });
    },
    go(spot) {
      this.view.dispatch({ selection: { anchor: offsetOf(this.view.state.doc, spot) }, scrollIntoView: true });
      this.view.focus();
    },
    undo() {
      CM.undo(this.view);
    },
  },
};
