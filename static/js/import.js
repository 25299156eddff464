// The import page: shows an upload's progress, and counts the ticked sheets.
import { find, hit, inputs, part } from "./dom.js";

function countTicks() {
  const apply = find("#apply");
  const count = inputs("[name=take]:checked").length;
  if (!(apply instanceof HTMLButtonElement)) return;
  apply.textContent = `Import ${count} ${count === 1 ? "sheet" : "sheets"}`;
  apply.disabled = count === 0;
}

document.addEventListener("htmx:beforeSend", (event) => {
  const { xhr } = /** @type {CustomEvent<{xhr: XMLHttpRequest}>} */ (event).detail;
  const bar = /** @type {HTMLProgressElement} */ (part("progress"));
  xhr.upload.onprogress = ({ loaded, total }) => {
    Object.assign(bar, { hidden: false, value: loaded / total });
    part("progress-text").textContent = loaded < total ? `Sending: ${Math.floor(100 * bar.value)}%` : "Reading…";
  };
  xhr.onloadend = () => {
    bar.hidden = true;
    part("progress-text").textContent = "";
  };
});

document.addEventListener("htmx:afterSwap", () => {
  countTicks();
  if (find("select:focus")) return;
  (find("#import-message:not([hidden])") ?? find("#cell-name") ?? find("#preview-title"))?.focus();
});
// Enter in a correction keeps it, and imports nothing.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !hit(event, "#correction input")) return;
  event.preventDefault();
  part("corrected").click();
});
document.addEventListener("change", countTicks);
document.addEventListener("click", (event) => {
  const button = hit(event, "#tick-all, #tick-none");
  if (!button) return;
  for (const tick of inputs("[name=take]:enabled")) tick.checked = button.id === "tick-all";
  countTicks();
});
countTicks();
