// The fight screen's keys.
import { outbox } from "../changes.js";
import { find, inputs } from "../dom.js";
import { pickActor, pickTarget } from "./pick.js";

/** @param {string} selector */
const press = (selector) => outbox.afterReply(() => find(selector)?.click());

/** @param {string} selector a button whose every press counts, in its place among the other changes */
function pressInOrder(selector) {
  const button = find(`${selector}:enabled`);
  if (!button) return press(selector);
  button.toggleAttribute("data-by-key", true);
  button.click();
  button.toggleAttribute("data-by-key", false);
}

/** @param {number} step */
function moveTarget(step) {
  const boxes = inputs("input[name=target]");
  const at = boxes.findIndex((box) => box.checked);
  const next = boxes.at(at < 0 ? Math.min(step, 0) : (at + step) % boxes.length);
  next?.closest("li")?.scrollIntoView({ block: "nearest" });
  pickTarget(next?.value ?? "");
}

/** @type {Record<string, () => void>} */
const shortcuts = {
  n: () => (find("#next") ? pressInOrder("#next") : press("#next, #start, #begin")),
  z: () => pressInOrder("#undo"),
  y: () => pressInOrder("#redo"),
  r: () => press("#roll-rest"),
  l: () => find("#line")?.focus(),
  c: () => press("#entries .change"),
};

/** @param {string} digit */
function pickByKey(digit) {
  const actor = digit === "0" ? "" : find(`[data-key="${digit}"]`)?.dataset.actor;
  if (actor !== undefined) pickActor(actor);
}

const onMac = /^(Mac|iP)/.test(navigator.platform);

/**
 * The letter that is printed on a key. Where the key types something else, as with Option or in Cyrillic,
 * its key code is still that of the letter.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, keyCode }) {
  const letter = /^[a-z]$/i.test(key) ? key : String.fromCharCode(keyCode);
  return /^[a-z]$/i.test(letter) ? letter.toLowerCase() : "";
}

/**
 * Whether the shortcuts' modifier is held. On a Mac, Option writes characters, so in a field only Control will do.
 * @param {KeyboardEvent} event
 * @param {boolean} writing
 */
function modified({ altKey, ctrlKey, metaKey }, writing) {
  if (metaKey || altKey === ctrlKey) return false;
  return onMac ? ctrlKey || !writing : altKey;
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(event) {
  const field = find("input:not([type=checkbox], [type=radio]):focus, textarea:focus, select:focus");
  const writing = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  const blank = !writing || field.value === "";
  // Digits go by their place, since some keyboards need Shift for them.
  const digit = event.shiftKey ? undefined : /^Digit(\d)$/.exec(event.code)?.[1];
  const letter = letterOf(event);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;

  if (command && letter === "z" && blank) return shortcuts[event.shiftKey ? "y" : "z"];
  if (step && event.altKey && !event.ctrlKey && !event.metaKey) return () => moveTarget(step);
  if (modified(event, writing)) return digit ? () => pickByKey(digit) : shortcuts[letter];
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (digit && !field) return () => pickByKey(digit);
  if (event.key === "?" && blank) return () => find("#keys")?.click();
  if (event.key === "/" && blank) return () => find("#line")?.focus();
  if (event.key === "Escape") return () => (find("#cancel") ? press("#cancel") : pickTarget(""));
  return undefined;
}

document.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.isComposing || find("dialog[open]")) return;
  const act = actionFor(event);
  if (!act) return;
  event.preventDefault();
  if (!event.repeat || event.code.startsWith("Arrow")) act();
});
