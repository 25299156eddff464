// Keeps a change that the server has not confirmed, and sends it again with the same key until it has.
import { halt } from "./backlog.js";
import { part, valuesOf } from "./dom.js";
import { noAnswer, session } from "./http.js";
import { askForLogin } from "./relogin.js";
import { refresh, request } from "./requests.js";

const retryEvery = 2500;

/** @type {{tail: string, values: Record<string, string[]>, release?: () => void} | null} */
let pending = null;
let timer = 0;

/**
 * @param {string} text
 * @param {boolean} retrying
 */
function banner(text, retrying) {
  // As a popover it stands in front of any dialog.
  const box = part("unconfirmed");
  box.togglePopover(false);
  box.togglePopover(Boolean(text));
  part("unconfirmed-text").textContent = text;
  part("retry").hidden = !retrying;
  part("give-up").textContent = retrying ? "Stop trying" : "Close";
}

/** @param {XMLHttpRequest} xhr */
const reasonOf = (xhr) => (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") ? xhr.responseText : noAnswer);

export const isUnconfirmed = () => pending !== null;

/** @param {boolean} accepted whether the server took the change, as opposed to refusing it */
export function confirmed(accepted) {
  if (accepted && pending) {
    pending.release?.();
    refresh();
  }
  pending = null;
  clearTimeout(timer);
  banner("", false);
}

/**
 * @param {XMLHttpRequest} xhr
 * @param {string} tail of the fight's address
 * @param {FormData} form
 * @param {() => void} [release] clears the form once the change is in
 */
export function unconfirmed(xhr, tail, form, release) {
  if (xhr.status >= 400 && xhr.status <= 500 && ![401, 403].includes(xhr.status)) {
    pending = null;
    return banner(`Not done. ${reasonOf(xhr)}`, false);
  }
  const first = !pending;
  pending ??= { tail, values: valuesOf(form), release };
  banner(`Not confirmed. ${xhr.status === 403 ? "" : reasonOf(xhr)} Your input is kept, and is being sent again.`, true);
  clearTimeout(timer);
  timer = setTimeout(retry, first && xhr.status > 0 && xhr.status < 500 ? 0 : retryEvery);
}

/** @param {XMLHttpRequest} xhr a look that failed */
export function showFailure(xhr) {
  if (xhr.status === 401) askForLogin();
  else if (xhr.status > 0 && !pending) banner(reasonOf(xhr), false);
}

export async function retry() {
  clearTimeout(timer);
  if (!pending) return;
  timer = setTimeout(retry, 2 * retryEvery);
  try {
    const { loggedIn, csrf } = await session();
    if (!loggedIn) askForLogin();
    else if (pending) request("post", pending.tail, { ...pending.values, csrf, retry: Object.keys(pending.values) });
  } catch {
    // Still offline: the timer tries again.
  }
}

// A retry sends exactly what was first sent, whatever has been selected since.
document.addEventListener("htmx:configRequest", (event) => {
  const { formData } = /** @type {CustomEvent<{formData: FormData}>} */ (event).detail;
  const original = formData.getAll("retry");
  if (original.length === 0) return;
  for (const name of [...formData.keys()]) if (!original.includes(name)) formData.delete(name);
  formData.set("retry", "1");
});

part("retry").addEventListener("click", retry);
part("give-up").addEventListener("click", () => {
  confirmed(false);
  halt();
  refresh();
});
document.addEventListener("stagger:login", () => (pending ? retry() : refresh()));
addEventListener("online", retry);
addEventListener("beforeunload", (event) => pending && event.preventDefault());
