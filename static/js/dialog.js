// Opens the dialogs that the server draws, and removes those that are closed.
import { find, hit, part } from "./dom.js";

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

// A dialog's close event does not bubble, and may come after the next reply has opened it again.
document.addEventListener(
  "close",
  ({ target }) => {
    if (target instanceof HTMLDialogElement && !target.open && part("dialog").contains(target)) target.remove();
  },
  true,
);

document.addEventListener("click", (event) => hit(event, "[data-close]")?.closest("dialog")?.close());
