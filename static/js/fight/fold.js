// Folds bands of like foes while the roster does not fit, so that the party stays in sight.
import { hit, inputs, part } from "../dom.js";
import { keep } from "../drafts.js";

/** The ids of the boxes that the GM has set by hand. @type {Set<string>} */
const byHand = new Set();
let rows = 0;

/** @type {(box: HTMLInputElement, checked: boolean) => void} */
const fold = (box, checked) => keep(Object.assign(box, { checked }));

/** @param {HTMLInputElement} box */
const size = (box) => box.closest(".band")?.querySelectorAll(".row").length ?? 0;

function fit() {
  const groups = part("groups");
  const boxes = inputs(".fold input").filter((box) => !byHand.has(box.id));
  for (const box of boxes) fold(box, false);
  for (const box of boxes.sort((a, b) => size(b) - size(a))) {
    if (groups.scrollHeight > groups.clientHeight) fold(box, true);
  }
}

// Only a change in who is there refolds them. Rows must not move under the pointer for a mere hit.
function fitNewcomers() {
  const now = part("groups").querySelectorAll(".row").length;
  if (now !== rows) fit();
  rows = now;
}

document.addEventListener("change", (event) => byHand.add(hit(event, ".fold input")?.id ?? ""));
document.addEventListener("stagger:drawn", fitNewcomers);
addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
fitNewcomers();
