// Shows the working of a roll as it is typed, so that a forgotten bonus is seen before it is sent.
// Phones load it, so it keeps to older syntax.
import { find, hit } from "./dom.js";

/** @param {number} n */
const plain = (n) => String(n).replace("-", "−");

/**
 * @param {string} typed a total, or a sum such as "5+3"
 * @param {number} bonus what the roller adds to the dice
 */
function working(typed, bonus) {
  const text = typed.replace(/\s/g, "").replace(/[−–]/g, "-");
  if (!/^[+-]?\d+([+-]\d+)*$/.test(text)) return "";
  const terms = (text.match(/[+-]?\d+/g) || []).map(Number);
  const total = terms.reduce((sum, term) => sum + term, 0);
  if (bonus !== 0) return `${plain(total - bonus)} on the dice ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)} = ${plain(total)}`;
  return terms.length > 1 ? `= ${plain(total)}` : "";
}

document.addEventListener("input", (event) => {
  const roll = hit(event, "[data-bonus]");
  const sum = roll && find(".sum", roll);
  if (!roll || !sum || !(event.target instanceof HTMLInputElement)) return;
  sum.textContent = working(event.target.value, Number(roll.dataset.bonus));
});
