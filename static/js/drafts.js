// Keeps what has been typed or ticked, and not yet saved, through every swap.
import { find, inputs } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** By the control's id. @type {Map<string, {control: Control, value: string | boolean, inAction: boolean}>} */
const drafts = new Map();

/** @param {Control} control */
const property = (control) => (control.type === "checkbox" || control.type === "radio" ? "checked" : "value");

/** @param {EventTarget | null} element a control whose present value must outlast swaps */
export function keep(element) {
  if (!(element instanceof Element) || !element.matches("input[id], select[id], textarea[id]")) return;
  const changed = /** @type {Control} */ (element);
  if (changed.closest("#relogin")) return;
  for (const control of changed.type === "radio" ? inputs(`[type=radio][name="${changed.name}"]`) : [changed]) {
    const value = Reflect.get(control, property(control));
    drafts.set(control.id, { control, value, inAction: control.closest(".act-form") !== null });
  }
}
document.addEventListener("input", (event) => keep(event.target), true);

/**
 * Notes the drafts in some controls as a request leaves with them.
 * @param {Iterable<Element>} controls
 * @returns {() => void} gives up those that have not been changed since, so that the reply replaces them
 */
export function sending(controls) {
  const sent = [...controls].map((control) => drafts.get(control.id));
  return () => {
    for (const draft of sent) {
      if (!draft || drafts.get(draft.control.id) !== draft) continue;
      drafts.delete(draft.control.id);
      if (draft.control.type === "file") draft.control.value = ""; // a morph leaves files alone
    }
  };
}

/** Whether leaving the page would lose a longer text. */
export function hasWriting() {
  const controls = [...drafts.values()].map((draft) => draft.control);
  return controls.some((control) => control.isConnected && control.matches("textarea") && control.value.trim());
}

const { callbacks } = Idiomorph.defaults;

/** Whether a control holds something other than its markup says. @param {Element} control */
function touched(control) {
  if (control instanceof HTMLOptionElement) return control.selected !== control.defaultSelected;
  const { checked, defaultChecked, value, defaultValue } = /** @type {HTMLInputElement} */ (control);
  return /^(checkbox|radio)$/.test(control.getAttribute("type") || "") ? checked !== defaultChecked : value !== defaultValue;
}

const stateful = "input, textarea, option";

/** Whether any control within an element has been typed in or ticked. @param {Element} element */
export const holdsChanges = (element) => [...element.querySelectorAll(stateful)].some(touched);

// What is marked data-own belongs to a script, and is left alone for as long as the server gives it the same mark.
// So is all that has not changed, which is most of a page. The browser can tell that far sooner than a morph can.
callbacks.beforeNodeMorphed = (old, fresh) => {
  if (!(old instanceof Element) || !(fresh instanceof Element)) return true;
  if (fresh.hasAttribute("data-unchanged")) return false;
  const mark = old.getAttribute("data-own");
  if (mark && mark === fresh.getAttribute("data-own")) return false;
  return !old.isEqualNode(fresh) || old.matches(stateful) || holdsChanges(old);
};

// What is open stays open. A draft's text is not touched at all, which keeps the caret in its place.
callbacks.beforeAttributeUpdated = (name, element, change) => {
  if (name === "open") return change !== "remove" || !element.id;
  const draft = drafts.get(element.id);
  return !draft || draft.control !== element || name !== property(draft.control);
};

document.addEventListener("htmx:afterSwap", () => {
  for (const [id, draft] of drafts) {
    const control = /** @type {Control | null} */ (document.getElementById(id));
    // An action's form gives way to a question, and comes back after it.
    if (draft.inAction && !control && find("#act .question")) continue;
    if (control && (draft.inAction || control === draft.control)) restore(Object.assign(draft, { control }));
    else drafts.delete(id);
  }
});

/** @param {{control: Control, value: string | boolean}} draft */
function restore({ control, value }) {
  const gone = control instanceof HTMLSelectElement && ![...control.options].some((option) => option.value === value);
  if (gone || control.type === "file" || Reflect.get(control, property(control)) === value) return;
  Reflect.set(control, property(control), value);
}
