// The command line: shows what the server understands of it so far, completes it, and recalls earlier ones.
import { find, hit, part } from "../dom.js";
import { keep } from "../drafts.js";
import { asNumber } from "../outbox.js";
import { recall, recalling, remember, stopRecalling } from "./recall.js";
import { fightPath } from "./screen.js";

/** Settles once the reading on the page is that of the present text. */
let current = Promise.resolve();

const field = () => /** @type {HTMLInputElement} */ (part("line"));
const stopReading = () => htmx.trigger("#reader", "htmx:abort", {});

function preview() {
  stopReading();
  const isRoll = find("#answer") && asNumber(field().value);
  if (!field().value.trim() || isRoll) part("reading").replaceChildren();
  else current = htmx.ajax("get", fightPath("/line"), { source: "#reader" }).catch(() => {}); // more was typed
}

/** @param {string} text */
function setLine(text) {
  const input = field();
  input.value = text;
  input.focus();
  keep(input);
  preview();
}

const choices = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#reading [data-line]"))];

async function complete() {
  await current;
  const [first, second] = choices();
  if (second) first?.focus();
  else if (first) setLine(first.dataset.line ?? "");
  else find("#keys")?.focus();
}

document.addEventListener("input", (event) => {
  if (!hit(event, "#line")) return;
  stopRecalling();
  preview();
});
// A refusal says all that the reading would.
document.addEventListener("stagger:drawn", () => field().value && !find("#notices [role=alert]") && preview());
// A line that has to wait leaves the field before its submit event has bubbled up.
/** @param {Event} event */
function rememberLine(event) {
  const line = hit(event, "#line-form") && field().value.trim();
  if (line && !asNumber(line)) remember(line);
}
document.addEventListener("submit", rememberLine, true);
document.addEventListener("submit", (event) => {
  if (!hit(event, "#line-form")) return;
  stopReading();
  if (!field().value) preview();
});

document.addEventListener("click", (event) => {
  const choice = hit(event, "[data-line]");
  if (choice) setLine(choice.dataset.line ?? "");
});

document.addEventListener(
  "keydown",
  (event) => {
    const input = field();
    if (!hit(event, "#line-form") || event.isComposing || event.altKey) return;
    if (event.target === input && (event.key === "ArrowUp" || (event.key === "ArrowDown" && recalling()))) {
      event.preventDefault();
      return setLine(recall(event.key === "ArrowUp" ? 1 : -1, input.value));
    }
    if (!input.value) return;
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (event.key === "Escape") {
      stopRecalling();
      setLine(event.target === input ? "" : input.value);
    } else if (event.target !== input) {
      if (!step) return;
      (choices()[choices().findIndex((choice) => choice === event.target) + step] ?? input).focus();
    } else if ((event.key === "Tab" && !event.shiftKey) || event.key === "ArrowDown") {
      complete();
    } else {
      return;
    }
    event.preventDefault();
  },
  true,
);
