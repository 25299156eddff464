// Sends keystrokes where they were meant to go when they arrive before the screen has caught up.
import { find, hit, inputs } from "../dom.js";

/** The action whose form has been asked for, and what has been typed for it since. */
let ahead = { tab: "", text: "", entered: false };

/** @param {string} tab */
export function expectForm(tab) {
  ahead = { tab: document.getElementById(`act-${tab}`) ? "" : tab, text: "", entered: false };
}

document.addEventListener(
  "keydown",
  (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (ahead.tab && hit(event, ".act-form")) {
      if (event.key === "Enter") ahead.entered = true;
      else if (event.key === "Backspace") ahead.text = ahead.text.slice(0, -1);
      else if (event.key.length === 1) ahead.text += event.key;
      else return;
      event.preventDefault();
    } else if (/^[\p{L}>"]$/u.test(event.key) && hit(event, "#act .question") && !inputs("#answer input:focus")[0]?.value) {
      // No answer starts with a letter, so this is the next command.
      find("#line")?.focus();
    }
  },
  true,
);

// Fills in the form that was asked for, once it has been drawn and has the focus.
document.addEventListener("stagger:drawn", () => {
  const form = document.getElementById(`act-${ahead.tab}`);
  const { tab, text, entered } = ahead;
  if (!tab || (!form && find(".act-form") && inputs("#tabs input:checked")[0]?.value === tab)) return;
  expectForm("");
  if (!(form instanceof HTMLFormElement)) return;
  const [field] = inputs("input:not([type])", form);
  if (text && field) {
    field.focus();
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (entered && (field || !text)) setTimeout(() => form.requestSubmit());
});
