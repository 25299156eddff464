// Makes some HTML out of its earlier version. internal/patch is the other half.

/**
 * @param {string} before
 * @param {string} patch JSON: a list of new texts, and of runs of the old pieces as [first, count]
 */
export function applyPatch(before, patch) {
  const pieces = before.split(/(?=<)/);
  /** @type {(string | [number, number])[]} */
  const steps = JSON.parse(patch);
  /** @param {[number, number]} run */
  const copy = ([first, count]) => pieces.slice(first, first + count).join("");
  return steps.map((step) => (typeof step === "string" ? step : copy(step))).join("");
}
