// Puts the focus where the next keystroke belongs, and has new rulings read out.
import { announce, find, hit } from "./dom.js";

const control = "input:not([type=hidden]), select, textarea, button";

/** The id of the field that the GM last worked from, to come back to after a question or a dialog. */
let home = "";
/** @type {Element | null} */
let lastQuestion = null;
let lastQuestionId = "";
let lastEntry = find("#entries > li")?.id;
let wantsForm = false;
let typing = false;

/** Whether the GM has begun another entry since the last, which must not be cut in two. */
export const isTyping = () => typing;
document.addEventListener("input", (event) => (typing ||= Boolean(hit(event, "#screen form input:not([type])"))), true);

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLElement && target.closest("[data-home]")) home = target.id;
  else if (target instanceof HTMLElement && target.closest(".act-form")) home = "";
});

/** @param {HTMLElement | null | undefined} element */
function focusIn(element) {
  const target = element?.matches(control) ? element : element && find(control, element);
  target?.focus({ preventScroll: matchMedia("(min-width: 900px)").matches && !target.closest("dialog, #act") });
  return Boolean(target);
}

/** Moves to the chosen action's form, now and again once it has been redrawn. */
export function focusForm() {
  wantsForm = true;
  focusIn(find(".act-form"));
}

function readOutNewRulings() {
  const entry = find("#entries > li");
  if (entry && entry.id !== lastEntry) {
    announce([...entry.querySelectorAll(".log bdi")].map((line) => line.textContent).join(" "));
    lastEntry = entry.id;
  }
}

/**
 * Selects what has just been entered, so that typing on starts the next entry. The text stays until the server has it.
 * @param {HTMLElement} [form] left out for a change made in a dialog or on the map
 */
export function readyForNext(form) {
  typing = false;
  if (!form) return;
  if (form.id === "quick-add") focusIn(form);
  if (document.activeElement instanceof HTMLInputElement && form.contains(document.activeElement)) document.activeElement.select();
}

export const focusQuestion = () => focusIn(find("#act .question [data-focus]"));

/** @param {boolean} afterChange whether the screen was redrawn for the GM's own change */
export function settleFocus(afterChange) {
  readOutNewRulings();
  const question = find("#act .question");
  const newQuestion = question && (question !== lastQuestion || question.id !== lastQuestionId);
  const questionEnded = lastQuestion && !question;
  lastQuestion = question;
  lastQuestionId = question?.id ?? "";
  const lost = document.activeElement === document.body || document.activeElement?.matches(":disabled");
  const scope = find("#dialog dialog") ?? document;

  if (afterChange && (lost || !typing) && focusIn(find("[aria-invalid]", scope))) return;
  if (scope !== document) return;
  if (newQuestion && (afterChange || lost)) {
    announce(question.innerText);
    if (lost || !typing) focusQuestion();
  } else if (wantsForm) {
    if (!document.activeElement?.closest(".act-form")) focusIn(find(".act-form"));
  } else if (lost && (afterChange || questionEnded)) {
    focusIn(document.getElementById(home) ?? find(".act-form") ?? find("#line"));
  }
  wantsForm = false;
}

// On a touch screen this would bring up the keyboard.
if (matchMedia("(pointer: coarse)").matches || find("#act .question")) settleFocus(false);
else focusIn(find("#line"));
