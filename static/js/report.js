// The report's Print and Copy buttons.
import { part } from "./dom.js";

/**
 * A page served over plain HTTP has no clipboard API, so the older command is tried too.
 * @param {HTMLTextAreaElement} box
 * @returns {Promise<boolean>}
 */
async function copy(box) {
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, box.value.length);
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

part("print").addEventListener("click", () => print());

part("copy-markdown").addEventListener("click", async () => {
  const copied = await copy(/** @type {HTMLTextAreaElement} */ (part("markdown")));
  part("copied").textContent = copied ? "Copied." : "This browser would not copy it. The text is selected: copy it by hand.";
});
