// The command line: shows what the server understands of it so far, and completes it.
import { find, hit, part } from "./dom.js";
import { call } from "./http.js";
import { morphText, touch } from "./morph.js";
import { fightPath } from "./requests.js";

let asking = new AbortController();
/** Settles once the reading on the page is that of the present text. */
let current = Promise.resolve();

const field = () => /** @type {HTMLInputElement | null} */ (document.getElementById("line"));

async function fetchReading() {
  asking.abort();
  const { signal } = (asking = new AbortController());
  const line = field()?.value ?? "";
  const answers = find("#answer") && /^\s*\d+\s*$/.test(line);
  if (!line.trim() || answers) return find("#reading")?.replaceChildren();
  const selection = [...new FormData(/** @type {HTMLFormElement} */ (part("pick")))].filter(([name]) => ["by", "target", "turn"].includes(name));
  const query = new URLSearchParams([["line", line], ...selection.map(([name, value]) => [name, String(value)])]);
  try {
    const response = await call(fightPath(`/line?${query}`), { signal });
    if (response.ok) morphText(await response.text());
  } catch {
    // More was typed, or the server is away, which Enter will report.
  }
}

function preview() {
  current = fetchReading();
}

/** @param {string} text */
function setLine(text) {
  const input = field();
  if (!input) return;
  input.value = text;
  input.focus();
  touch(input);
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
document.addEventListener("stagger:drawn", () => field()?.value && preview());
document.addEventListener("submit", (event) => {
  if (!hit(event, "#line-form")) return;
  asking.abort();
  if (!field()?.value) preview();
});

document.addEventListener("click", (event) => {
  const choice = hit(event, "[data-line]");
  if (choice) setLine(choice.dataset.line ?? "");
});

document.addEventListener(
  "keydown",
  (event) => {
    const input = field();
    if (!input?.value || !hit(event, "#line-form") || event.isComposing || event.altKey) return;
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
