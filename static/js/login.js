// Asks for the password on the spot when the login has ended, so that nothing on the page is lost.
import { inputs, part } from "./dom.js";
import { call, onRequest, troubleOf } from "./http.js";

const dialog = /** @type {HTMLDialogElement} */ (part("relogin"));

/** @returns {Promise<string>} the present CSRF token. If the login has ended, it asks for the password and fails */
export async function token() {
  /** @type {{loggedIn: boolean, csrf: string}} */
  const { loggedIn, csrf } = await (await call("/session", 2500)).json();
  for (const input of inputs("[name=csrf]")) input.value = csrf;
  if (loggedIn) dialog.close();
  else if (!dialog.open) dialog.showModal();
  return loggedIn ? csrf : Promise.reject(new Error("the login has ended"));
}

onRequest(({ elt }) => ({
  after(xhr) {
    if (!(elt instanceof HTMLFormElement) || !dialog.contains(elt)) return;
    part("relogin-problem").textContent = xhr.status === 204 ? "" : troubleOf(xhr);
    if (xhr.status === 403) token().catch(() => {}); // another tab has replaced the cookie
    if (xhr.status !== 204) return;
    elt.reset();
    dialog.close();
    htmx.trigger(dialog, "stagger:login", {});
  },
}));
