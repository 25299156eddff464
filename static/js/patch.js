// Makes a stream's next message out of the one before it. internal/handlers/web/patch.go is the other half.

/**
 * @param {string} before
 * @param {string} patch JSON: a list of new texts, and of runs of the old pieces as [first, count]
 */
export function applyPatch(before, patch) {
  const pieces = before.split(/(?=<)/);
  /** @type {(string | [number, number])[]} */
  const steps = JSON.parse(patch);
  return steps.map((step) => (typeof step === "string" ? step : pieces.slice(step[0], step[0] + step[1]).join(""))).join("");
}
