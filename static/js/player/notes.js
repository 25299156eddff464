// A player's own notes: completes links, and keeps what is typed on this phone until the server has it.
import { completeIn } from "../complete.js";

completeIn("textarea[name=body]", (field) => (field.form && field.form.dataset.titles) || "");

/** @param {HTMLTextAreaElement} field */
function keepDraft(field) {
  const character = /** @type {HTMLInputElement} */ (field.parentElement && field.parentElement.querySelector("[name=character]"));
  const key = `notes ${location.pathname} ${character.value}`;
  const draft = localStorage.getItem(key);
  const details = field.closest("details");
  if (draft === null || (draft.trim() === field.value && !document.getElementById("notice"))) {
    localStorage.removeItem(key);
  } else if (details) {
    field.value = draft;
    details.open = true;
  }
  field.addEventListener("input", () => localStorage.setItem(key, field.value));
}

for (const field of document.querySelectorAll("textarea[name=body]")) {
  try {
    keepDraft(/** @type {HTMLTextAreaElement} */ (field));
  } catch (refused) {
    // A browser that allows no storage still saves by the button.
  }
}
