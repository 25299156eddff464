// The command line: shows what the server understands of it so far, and completes it.
import { find, hit, part } from "../dom.js";
import { keep } from "../drafts.js";
import { asNumber } from "../outbox.js";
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

document.addEventListener("input", (event) => hit(event, "#line") && preview());
// The reading would cover a refusal, and its "Do it anyway".
document.addEventListener("stagger:drawn", () => field().value && !find("#notices [role=alert]") && preview());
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
    if (!input.value || !hit(event, "#line-form") || event.isComposing || event.altKey) return;
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (event.key === "Escape") {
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
