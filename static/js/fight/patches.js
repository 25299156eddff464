// Has the server send only how each screen differs from the last. internal/handlers/fights/patches.go is the other half.
import { applyPatch } from "../patch.js";

/** The last screen that came, as it came. */
let held = { name: "none", html: "" };
/** The screen that each request named. Another may come before its reply does. @type {WeakMap<XMLHttpRequest, string>} */
const named = new WeakMap();

document.addEventListener("htmx:beforeSend", (event) => {
  const { xhr } = /** @type {CustomEvent<import("../http.js").Exchange>} */ (event).detail;
  xhr.setRequestHeader("Stagger-Held", held.name);
  named.set(xhr, held.html);
});

/**
 * The HTML of a reply, whether it came whole or as a patch.
 * @param {XMLHttpRequest} xhr
 */
export function htmlOf(xhr) {
  const isPatch = xhr.getResponseHeader("Stagger-Patch");
  const html = isPatch ? applyPatch(named.get(xhr) ?? "", xhr.responseText) : xhr.responseText;
  const name = xhr.getResponseHeader("Stagger-Screen");
  if (name) held = { name, html };
  return html;
}
