// The fight screen's keys. They go by the key's place, since Alt changes the letter on a Mac.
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
const withAlt = {
  KeyN: () => (find("#next") ? pressInOrder("#next") : press("#next, #start, #begin")),
  KeyZ: () => pressInOrder("#undo"),
  KeyY: () => pressInOrder("#redo"),
  KeyR: () => press("#roll-rest"),
  KeyL: () => find("#line")?.focus(),
  KeyC: () => press("#entries .change"),
  ArrowDown: () => moveTarget(1),
  ArrowUp: () => moveTarget(-1),
};

/** @param {string} digit */
function pickByKey(digit) {
  const actor = digit === "0" ? "" : find(`[data-key="${digit}"]`)?.dataset.actor;
  if (actor !== undefined) pickActor(actor);
}

document.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || find("dialog[open]")) return;
  const field = find("input:not([type=checkbox], [type=radio]):focus, textarea:focus, select:focus");
  const blank = !(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) || field.value === "";
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  const command = event.ctrlKey || event.metaKey;
  /** @type {(() => void) | undefined} */
  let act;
  if (command && !event.altKey && event.key.toLowerCase() === "z" && blank) act = withAlt[event.shiftKey ? "KeyY" : "KeyZ"];
  else if (command) return;
  else if (digit && !event.shiftKey && (event.altKey || !field)) act = () => pickByKey(digit);
  else if (event.altKey) act = withAlt[event.code];
  else if (event.key === "?" && blank) act = () => find("#keys")?.click();
  else if (event.key === "/" && blank) act = () => find("#line")?.focus();
  else if (event.key === "Escape") act = () => (find("#cancel") ? press("#cancel") : pickTarget(""));
  if (act) {
    event.preventDefault();
    if (!event.repeat || event.code.startsWith("Arrow")) act();
  }
});
