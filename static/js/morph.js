// Updates part of the page in place, so that typing, focus and scroll survive.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** The controls that a person has changed and the server has not yet taken. @type {Set<Control>} */
const touched = new Set();

/** Touched controls of the action's form, kept while a question has taken its place. @type {Control[]} */
const parked = [];

/**
 * @param {EventTarget | null} element
 * @returns {element is Control}
 */
export function isControl(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement;
}

/** Counts each control's changes, since typing the same text again is a new entry. @type {WeakMap<Control, number>} */
const edits = new WeakMap();

/** @param {EventTarget | null} control whose value must outlast updates */
export function touch(control) {
  if (!isControl(control) || !control.id) return;
  touched.add(control);
  edits.set(control, (edits.get(control) ?? 0) + 1);
}
document.addEventListener("input", (event) => touch(event.target), true);

/** @param {Control} control */
function valueOf(control) {
  return control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type) ? control.checked : control.value;
}

/**
 * Notes what some controls hold as a request leaves.
 * @param {(control: Control) => boolean} sent
 * @returns {() => void} hands back to the server those that have not been changed since
 */
export function sending(sent) {
  const held = [...touched].filter(sent).map((control) => ({ control, value: valueOf(control), count: edits.get(control) }));
  return () => held.forEach(({ control, value, count }) => valueOf(control) === value && edits.get(control) === count && touched.delete(control));
}

/**
 * @param {Control} control
 * @param {Element} twin
 */
function carryOver(control, twin) {
  const value = valueOf(control);
  if (typeof value === "boolean" && twin instanceof HTMLInputElement) {
    twin.checked = twin.defaultChecked = value;
  } else if (twin instanceof HTMLSelectElement) {
    if ([...twin.options].some((option) => option.value === value)) {
      for (const option of twin.options) option.selected = option.defaultSelected = option.value === value;
    }
  } else if (twin instanceof HTMLInputElement || twin instanceof HTMLTextAreaElement) {
    twin.value = twin.defaultValue = String(value);
  }
}

/**
 * Makes the page's element of the same id look like a fresh one. What is marked data-own belongs to
 * a script, and is left alone for as long as the server gives it the same mark.
 * @param {Element} fresh
 */
function morph(fresh) {
  const old = document.getElementById(fresh.id);
  if (!old) return;
  /** @param {Element} element */
  const twinOf = (element) => fresh.querySelector(`#${CSS.escape(element.id)}`);
  for (const control of touched) {
    const twin = twinOf(control);
    if (!control.isConnected) touched.delete(control);
    else if (twin) carryOver(control, twin);
    else if (control.closest(".act-form") && fresh.querySelector("#act .question")) parked.push(control);
  }
  const returning = fresh.querySelector(".act-form") ? parked.splice(0) : [];
  for (const control of returning) {
    const twin = twinOf(control);
    if (twin) carryOver(control, twin);
  }
  for (const opened of old.querySelectorAll("details[id][open], dialog[id][open]")) twinOf(opened)?.setAttribute("open", "");
  Idiomorph.morph(old, fresh, {
    callbacks: {
      beforeNodeMorphed: (node, next) =>
        !(node instanceof Element && next instanceof Element && node.hasAttribute("data-own") && node.getAttribute("data-own") === next.getAttribute("data-own")),
    },
  });
  for (const control of returning) touch(document.getElementById(control.id));
}

/** @param {string} html elements that each replace the one with their id */
export function morphText(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  [...template.content.children].forEach(morph);
}
