// The command line: shows what the server understands of it so far, and completes it.
import { find, hit, part } from "./dom.js";
import { morphText, touch } from "./morph.js";
import { whenIdle } from "./requests.js";

let asking = new AbortController();
/** Settles once the reading on the page is that of the present text. */
let current = Promise.resolve();

const field = () => /** @type {HTMLInputElement | null} */ (document.getElementById("line"));

async function fetchReading() {
  asking.abort();
  const { signal } = (asking = new AbortController());
  const line = field()?.value ?? "";
  if (!line.trim()) return find("#reading")?.replaceChildren();
  const selection = [...new FormData(/** @type {HTMLFormElement} */ (part("pick")))].filter(([name]) => ["by", "target", "turn"].includes(name));
  const query = new URLSearchParams([["line", line], ...selection.map(([name, value]) => [name, String(value)])]);
  try {
    const response = await fetch(`${part("screen").dataset.path}/line?${query}`, { signal, headers: { "HX-Request": "true" } });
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
    } else if (event.key === "Enter" && !event.repeat) {
      send(input);
    } else {
      return;
    }
    event.preventDefault();
  },
  true,
);

/**
 * Sends the line once any change before it is in. The text stays until the server has it, but selected, so that typing on replaces it.
 * @param {HTMLInputElement} input
 */
function send(input) {
  const text = input.value;
  const start = input.selectionStart;
  if (start === 0 && input.selectionEnd === text.length && part("app").hasAttribute("aria-busy")) return; // Enter twice
  asking.abort();
  input.select();
  whenIdle(() => {
    const now = field();
    if (!now) return;
    const since = now.value;
    now.value = text;
    now.form?.requestSubmit();
    if (since !== text) now.value = since;
    else now.select();
  });
}
