// Opens the dialogs that the server draws, and removes those that are closed.
import { find, hit, part } from "../dom.js";

export function openDialog() {
  const dialog = find("#dialog dialog");
  if (!(dialog instanceof HTMLDialogElement) || dialog.open) return;
  dialog.showModal();
  const first = find("input:not([type=hidden], [type=checkbox]), textarea", dialog);
  if (first instanceof HTMLInputElement && first.offsetParent) {
    first.focus();
    first.select();
  } else {
    find("button.primary", dialog)?.focus();
  }
}

/** A late preview must not bring back a dialog that has gone. */
function dropPreviews() {
  if (!find("#dialog dialog")) htmx.trigger("#dialog", "htmx:abort", {});
}
document.addEventListener("htmx:oobAfterSwap", dropPreviews);

// A dialog's close event does not bubble, and may come after the next reply has opened it again.
/** @param {Event} event */
function removeClosed({ target }) {
  if (!(target instanceof HTMLDialogElement) || target.open || !part("dialog").contains(target)) return;
  const previewing = find(".htmx-request", target);
  target.remove();
  if (previewing) dropPreviews();
}
document.addEventListener("close", removeClosed, true);
document.addEventListener("click", (event) => hit(event, "[data-close]")?.closest("dialog")?.close());

// In a correction, only the question's own controls answer it.
// Left empty it would be rolled, which a preview must not do.
document.addEventListener("htmx:configRequest", (event) => {
  const { formData, triggeringEvent } = /** @type {CustomEvent<import("../http.js").Request>} */ (event).detail;
  const from = triggeringEvent instanceof SubmitEvent ? [triggeringEvent.submitter, document.activeElement] : [];
  if (from.some((element) => element?.closest("[data-answering]"))) formData.set("answering", "1");
});
