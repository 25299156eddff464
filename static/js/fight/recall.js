// The lines that the GM has entered in this tab, for the arrow keys to bring back.
const key = "stagger-lines";
const most = 50;

/** The oldest first. @type {string[]} */
let lines = [];
try {
  lines = JSON.parse(sessionStorage.getItem(key) ?? "[]");
} catch {
  // Without storage, lines are recalled until the page is left.
}

/** How many lines back the field is, and what it held before the first of them. */
let depth = 0;
let begun = "";

export const recalling = () => depth > 0;

export function stopRecalling() {
  depth = 0;
}

/** @param {string} line */
export function remember(line) {
  stopRecalling();
  lines = [...lines.filter((old) => old !== line), line].slice(-most);
  try {
    sessionStorage.setItem(key, JSON.stringify(lines));
  } catch {
    // As above.
  }
}

/**
 * @param {number} step 1 for an older line, -1 for a newer
 * @param {string} present what the field holds
 * @returns {string} what it should hold
 */
export function recall(step, present) {
  if (depth === 0) begun = present;
  // A line that was refused is still in the field, and need not be recalled.
  if (depth === 0 && step > 0 && present === lines.at(-1)) depth = 1;
  depth = Math.max(0, Math.min(lines.length, depth + step));
  return depth === 0 ? begun : (lines.at(-depth) ?? present);
}
