// Posts a phone's forms without leaving the page, and says why one failed. The stream brings what has changed.
import { find, hit, inputs, part } from "../dom.js";
import { call, reasonOf } from "../http.js";

const noticeLife = 8000;
const patience = 6000;
const tries = 3;
const retryAfter = 800;
const doubleTap = 700; // for this long after a tap, whatever has come to lie under the thumb takes none

const live = part("live");
let noticeTimer = 0;
/** @type {HTMLElement | null} */
let tapped = null;
/** The number of each character's last declaration, which the stream may not have caught up with. */
const declared = new Map();

/** @param {string} text shown for a while, or "" to show nothing */
export function tell(text) {
  const notice = find("#notice");
  if (notice) Object.assign(notice, { textContent: text, hidden: !text });
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => tell(""), noticeLife);
}
document.addEventListener("input", () => tell(""));

/** @param {HTMLFormElement} form */
export function valuesOf(form) {
  const values = new URLSearchParams();
  new FormData(form).forEach((value, name) => values.append(name, String(value)));
  return values;
}

/**
 * A form names its question or its number, so sending it again can do no harm.
 * @param {URLSearchParams} values
 * @returns {Promise<string>} why it failed, or ""
 */
async function post(values) {
  for (let attempt = 1; attempt <= tries; attempt++) {
    const response = await call(location.pathname, patience, values).catch(() => null);
    if (response && response.ok) return "";
    if (response && response.status < 500) return reasonOf(response);
    if (response && attempt === tries) return reasonOf(response);
    if (attempt < tries) await new Promise((done) => setTimeout(done, retryAfter));
  }
  return "That was not confirmed. Check your Wi-Fi, and try again.";
}

/**
 * The GM's preview posts nothing: picking a character shows the page as that character's.
 * @param {URLSearchParams} values
 */
function preview(values) {
  if (!["claim", "give_up"].includes(values.get("do") || "")) return tell("This is a preview. Use the fight screen.");
  const query = new URLSearchParams(location.search);
  query.set("as", values.get("do") === "claim" ? values.get("character") || "" : "");
  location.search = query.toString();
}

/**
 * @param {URLSearchParams} values
 * @param {boolean} [repeats] whether a second tap straight after is meant
 * @returns {Promise<boolean>} whether it was accepted
 */
export async function send(values, repeats) {
  if (live.hasAttribute("aria-busy")) return false;
  if (live.hasAttribute("data-preview")) {
    preview(values);
    return false;
  }
  const [what, character] = [values.get("do"), values.get("character")];
  const number = Math.max(Number(values.get("number")), (declared.get(character) || 0) + 1);
  if (what === "declare") values.set("number", String(number));
  tell("");
  live.setAttribute("aria-busy", "true");
  const trouble = await post(values);
  if (trouble) tell(trouble);
  else if (what === "declare") declared.set(character, number);
  const guarded = !trouble && !repeats && (what === "answer" || what === "declare");
  setTimeout(() => live.removeAttribute("aria-busy"), guarded ? doubleTap : 0);
  return !trouble;
}

/**
 * Readies a deed's form for the next time. A lone foe stays picked; options and folds do not.
 * @param {HTMLFormElement} form
 */
function tidy(form) {
  const foe = inputs("[type=radio]:checked", form)[0];
  form.reset();
  if (foe) foe.checked = true;
  for (const fold of [...form.querySelectorAll("details"), form.closest(".deed"), form.closest(".later")]) {
    if (fold) fold.removeAttribute("open");
  }
}

// Older browsers do not say which button sent a form. Enter in a field clicks the first one.
document.addEventListener("click", (event) => (tapped = hit(event, "button")), true);

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post" || !live.contains(form)) return;
  event.preventDefault();
  const values = valuesOf(form);
  if (tapped instanceof HTMLButtonElement && tapped.form === form && tapped.name) {
    values.append(tapped.name, tapped.value);
  }
  const accepted = await send(values, form.hasAttribute("data-repeats"));
  if (accepted && form.hasAttribute("data-deed")) tidy(form);
});
