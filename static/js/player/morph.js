// Brings a part of the page up to date, and leaves what is typed, ticked, open or focused as it is.
// Idiomorph does this for the GM, but older televisions cannot read it.

/** What tells an element from its siblings of the same kind. @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("id") || node.getAttribute("data-key") : null);

/** @type {(old: Node, fresh: Node) => boolean} */
const matches = (old, fresh) => old.nodeName === fresh.nodeName && keyOf(old) === keyOf(fresh);

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of [...fresh.attributes]) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * Old nodes are never moved, since that would take the focus from them.
 * @param {Element} old
 * @param {Element} fresh
 */
function copyChildren(old, fresh) {
  const waiting = [...old.childNodes];
  const wanted = [...fresh.childNodes];
  const keys = new Set(wanted.map(keyOf));
  for (const node of wanted) {
    // A node without a key does not look past one whose key is still wanted, which would then be lost.
    /** @param {Node} other */
    const stops = (other) => keyOf(node) === null && keyOf(other) !== null && keys.has(keyOf(other));
    const at = waiting.findIndex((other) => matches(other, node) || stops(other));
    const twin = waiting[at];
    if (!twin || !matches(twin, node)) {
      old.insertBefore(node, waiting[0] || null);
      continue;
    }
    for (const passed of waiting.splice(0, at)) passed.remove();
    waiting.shift();
    morphNode(twin, node);
  }
  for (const left of waiting) left.remove();
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function morphNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element) || !(fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  // What is marked data-own belongs to a script, for as long as the server gives it the same mark.
  const mark = old.getAttribute("data-own");
  if (mark && mark === fresh.getAttribute("data-own")) return;
  copyAttributes(old, fresh);
  copyChildren(old, fresh);
}

/**
 * @param {Element} element
 * @param {string} html of one element
 */
export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  if (template.content.firstElementChild) morphNode(element, template.content.firstElementChild);
}
