// Completes [[links]] as they are typed. Phones load it, so it keeps to older syntax.
import { hit } from "./dom.js";
import { call } from "./http.js";

/** @typedef {HTMLTextAreaElement | HTMLInputElement} Field */

const patience = 5000;
const list = Object.assign(document.createElement("ul"), { id: "completions" });
list.setAttribute("role", "listbox");
list.setAttribute("aria-label", "Pages");

/** @type {Field | null} */
let field = null;
let chosen = 0;
let asked = 0;

/**
 * The part of a field that a title would replace. In a text that is an open link; a line is one title.
 * @param {Field} from
 */
function begun(from) {
  if (from instanceof HTMLInputElement) return { start: 0, end: from.value.length, typed: from.value };
  const end = from.selectionStart;
  const match = /\[\[([^[\]|#\n]{0,80})$/.exec(from.value.slice(Math.max(0, end - 82), end));
  const typed = (match && match[1]) || "";
  return match && { start: end - typed.length, end, typed };
}

function close() {
  asked++;
  list.remove();
  if (field) field.removeAttribute("aria-activedescendant");
  field = null;
}

/** @param {number} index */
function choose(index) {
  const count = list.children.length;
  chosen = (index + count) % count;
  [...list.children].forEach((option, i) => option.setAttribute("aria-selected", String(i === chosen)));
  if (field) field.setAttribute("aria-activedescendant", "completion-" + chosen);
}

/**
 * Types over a stretch of a field, in a way that the browser's own Undo can take back.
 * @param {Field} into
 * @param {number} start
 * @param {number} end
 * @param {string} text
 */
export function typeOver(into, start, end, text) {
  into.focus();
  into.setSelectionRange(start, end);
  if (document.execCommand("insertText", false, text)) return;
  into.setRangeText(text, start, end, "end");
  into.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {string} title */
function accept(title) {
  const into = field;
  const part = into && begun(into);
  if (into && part && into instanceof HTMLInputElement) {
    typeOver(into, part.start, part.end, title);
  } else if (into && part) {
    // The caret may be inside a link that is already closed, or that has words of its own.
    const rest = /^[^[\]|#\n]*(\]\]|(?=[|#][^[\n]*\]\]))/.exec(into.value.slice(part.end));
    typeOver(into, part.start, part.end + (rest ? rest[0].length : 0), !rest || rest[1] ? title + "]]" : title);
  }
  close();
}

/**
 * Where a place in a field's text is on the screen, measured in an unseen copy of the field.
 * @param {Field} from
 * @param {number} at
 */
function pointOf(from, at) {
  const box = from.getBoundingClientRect();
  if (from instanceof HTMLInputElement) return { left: box.left, top: box.top, bottom: box.bottom };
  const style = getComputedStyle(from);
  const copy = document.createElement("div");
  for (const name of ["font-family", "font-size", "line-height", "word-spacing", "padding", "direction"]) {
    copy.style.setProperty(name, style.getPropertyValue(name));
  }
  Object.assign(copy.style, { position: "fixed", visibility: "hidden", whiteSpace: "pre-wrap", width: from.clientWidth + "px" });
  const caret = Object.assign(document.createElement("span"), { textContent: "|" });
  copy.append(from.value.slice(0, at), caret);
  document.body.append(copy);
  const top = box.top + caret.offsetTop - from.scrollTop;
  const point = { left: box.left + caret.offsetLeft, top, bottom: top + caret.offsetHeight + 4 };
  copy.remove();
  return point;
}

/**
 * @param {Field} from
 * @param {number} at
 * @param {string[]} titles
 */
function offer(from, at, titles) {
  if (titles.length === 0) return close();
  field = from;
  list.textContent = "";
  titles.forEach((title, i) => {
    const option = Object.assign(document.createElement("li"), { id: "completion-" + i, textContent: title, dir: "auto" });
    option.setAttribute("role", "option");
    list.append(option);
  });
  // Nothing outside an open dialog can be clicked.
  (from.closest("dialog") || document.body).append(list);
  const point = pointOf(from, at);
  const fitsBelow = point.bottom + list.offsetHeight < innerHeight;
  list.style.left = Math.max(4, Math.min(point.left, innerWidth - list.offsetWidth - 4)) + "px";
  list.style.top = Math.max(0, fitsBelow ? point.bottom : point.top - list.offsetHeight) + "px";
  choose(0);
}

/**
 * @param {string} fields a selector
 * @param {(field: Field) => string} addressFor where a field's titles come from, or "" if from nowhere
 */
export function completeIn(fields, addressFor) {
  document.addEventListener("input", async (event) => {
    const from = /** @type {Field | null} */ (hit(event, fields));
    const part = from && begun(from);
    if (!from || !part || !addressFor(from)) return close();
    const mine = ++asked;
    const reply = await call(`${addressFor(from)}?q=${encodeURIComponent(part.typed)}`, patience).catch(() => null);
    const titles = reply && reply.ok ? await reply.json().catch(() => []) : [];
    if (mine === asked && document.activeElement === from) offer(from, part.start, titles);
  });
}

/** @param {KeyboardEvent} event */
function steer(event) {
  if (!field || event.target !== field || event.isComposing) return;
  const title = /** @type {Element} */ (list.children[chosen]).textContent || "";
  if (event.key === "ArrowDown") choose(chosen + 1);
  else if (event.key === "ArrowUp") choose(chosen - 1);
  else if (event.key === "Enter" || (event.key === "Tab" && field instanceof HTMLTextAreaElement)) accept(title);
  else if (event.key === "Escape") close();
  else return;
  event.preventDefault();
  event.stopPropagation();
}
document.addEventListener("keydown", steer, true);
document.addEventListener("focusout", close);

// The press would otherwise take the focus from the field, and so close the list before the click.
list.addEventListener("mousedown", (event) => event.preventDefault());
document.addEventListener("click", (event) => {
  const option = hit(event, "#completions li");
  if (option) accept(option.textContent || "");
  else if (field) close();
});
