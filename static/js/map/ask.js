// Asks the server what some work on the map would come to.
import { call, reasonOf } from "../http.js";
import { fightPath } from "../fight/screen.js";

/**
 * @typedef {object} Preview
 * @property {string} text
 * @property {boolean} refused
 * @property {string} [trail] a path's data
 * @property {string} [area] the same
 * @property {number[]} [caught] ids
 */

/**
 * @param {string} question the end of an address under the fight's
 * @returns {Promise<Preview>}
 */
export async function ask(question) {
  const unknown = question.startsWith("/quote") ? "the cost is unknown" : "there is no preview";
  try {
    const response = await call(fightPath(question), 3000);
    if (response.ok) return await response.json();
    if (response.status < 500) return { text: await reasonOf(response), refused: true };
  } catch {
    // The work can still be sent, and is then retried like any other change.
  }
  return { text: `${unknown}, since the server did not answer`, refused: false };
}

/**
 * Follows a pointer with one question at a time, and then asks about wherever it has got to.
 * @param {() => string} question or "" when there is nothing to ask
 * @param {(preview: Preview) => void} show is given only the answer to the present question
 * @returns {() => Promise<void>} to call when the question has changed
 */
export function follower(question, show) {
  let asking = false;
  /** @returns {Promise<void>} */
  async function follow() {
    const asked = question();
    if (asking || !asked) return;
    asking = true;
    const preview = await ask(asked);
    asking = false;
    return question() === asked ? show(preview) : follow();
  }
  return follow;
}
