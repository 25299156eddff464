// Opens the dialogs that the server draws, and keeps a correction's preview up to date.
import { find, hit, part } from "./dom.js";

const previewAfter = 250;
let timer = 0;

document.addEventListener("stagger:drawn", () => {
  const dialog = find("#dialog dialog");
  if (dialog instanceof HTMLDialogElement && !dialog.open) {
    dialog.showModal();
    const first = find("input:not([type=hidden], [type=checkbox]), textarea", dialog);
    if (first instanceof HTMLInputElement && first.checkVisibility()) {
      first.focus();
      first.select();
    } else {
      find("button.primary", dialog)?.focus();
    }
  }
});

// A dialog's close event does not bubble.
document.addEventListener(
  "close",
  ({ target }) => {
    if (target instanceof HTMLDialogElement && part("dialog").contains(target)) target.remove();
  },
  true,
);

document.addEventListener("click", (event) => hit(event, "[data-close]")?.closest("dialog")?.close());

document.addEventListener("input", (event) => {
  const form = hit(event, "form[data-preview]");
  if (!form || hit(event, "[data-answering]")) return;
  clearTimeout(timer);
  timer = setTimeout(() => form.isConnected && htmx.trigger(form, "preview"), previewAfter);
});

// Only the question's own controls answer it. Left empty it would be rolled, which a mere preview must not do.
document.addEventListener("htmx:configRequest", (event) => {
  const { formData, triggeringEvent } = /** @type {CustomEvent<{formData: FormData, triggeringEvent?: Event}>} */ (event).detail;
  const from = triggeringEvent instanceof SubmitEvent ? [triggeringEvent.submitter, document.activeElement] : [];
  if (from.some((element) => element?.closest("[data-answering]"))) formData.set("answering", "1");
});
