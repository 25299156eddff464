// Puts the focus where the next keystroke belongs, and has new rulings shown and read out.
import { isTyping } from "../changes.js";
import { announce, find } from "../dom.js";

const control = "input:not([type=hidden], #attackers *), select, textarea, button";

/** The id of the field that the GM last worked from, to come back to after a question or a dialog. */
let home = "";
/** @type {Element | null} */
let lastQuestion = null;
let lastQuestionId = "";
let lastEntry = find("#entries > li")?.id;
let wantsForm = false;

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

// Asking the log where it is scrolled to would lay the whole page out, after every hit.
let logScrolled = false;
/** @param {Event} event */
function noteScrolling({ target }) {
  if (target instanceof Element && target.id === "entries") logScrolled = target.scrollTop > 0;
}
document.addEventListener("scroll", noteScrolling, true);

function showNewRulings() {
  const entry = find("#entries > li");
  if (entry && entry.id !== lastEntry) {
    announce([...entry.querySelectorAll("summary bdi, .log bdi")].map((line) => line.textContent).join(" "));
    lastEntry = entry.id;
    if (logScrolled) entry.parentElement?.scrollTo(0, 0);
  }
}

const focusQuestion = () => focusIn(find("#act .question [data-focus]"));

// What has just been entered is selected, so that typing on starts the next entry. It stays until the server has it.
document.addEventListener("stagger:entered", (event) => {
  const { elt, verdict } = /** @type {CustomEvent<{elt: HTMLElement, verdict: string}>} */ (event).detail;
  if (verdict !== "dropped" && elt.id === "quick-add") focusIn(elt);
  const field = find("input:focus", elt);
  if (verdict !== "dropped" && field instanceof HTMLInputElement && !elt.closest("dialog")) {
    queueMicrotask(() => field.select()); // it lays the page out, which can wait until the request has left
  }
  if (elt.matches("#line-form, #undo")) focusQuestion();
});

/** @param {boolean} afterChange whether the screen was redrawn for the GM's own change */
export function settleFocus(afterChange) {
  showNewRulings();
  const question = find("#act .question");
  const newQuestion = question && (question !== lastQuestion || question.id !== lastQuestionId);
  const questionEnded = lastQuestion && !question;
  lastQuestion = question;
  lastQuestionId = question?.id ?? "";
  const lost = document.activeElement === document.body || document.activeElement?.matches(":disabled");
  const scope = find("#dialog dialog") ?? document;

  if (afterChange && (lost || !isTyping()) && focusIn(find("[aria-invalid]", scope))) return;
  if (scope !== document) return;
  if (newQuestion && (afterChange || lost)) {
    announce(question.innerText);
    if (lost || !isTyping()) focusQuestion();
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
