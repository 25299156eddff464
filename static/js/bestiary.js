// Searches the bestiary as the GM types.
import { part } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (part("search"));
const query = /** @type {HTMLInputElement} */ (part("q"));
const status = form.appendChild(Object.assign(document.createElement("span"), { className: "sr-only", role: "status" }));
let latest = new AbortController();

query.addEventListener("input", async () => {
  latest.abort();
  const { signal } = (latest = new AbortController());
  const address = `${form.action}?${new URLSearchParams({ q: query.value })}`;
  form.setAttribute("aria-busy", "true");
  try {
    const page = new DOMParser().parseFromString(await (await fetch(address, { signal })).text(), "text/html");
    const list = page.getElementById("creatures");
    if (!list) return location.assign(address); // the login has ended, or the campaign is gone
    part("creatures").replaceWith(list);
    status.textContent = part("creature-count").textContent;
    history.replaceState(null, "", address);
  } catch {
    if (!signal.aborted) part("creature-count").textContent = "The server did not answer, so this list is not up to date.";
  } finally {
    if (!signal.aborted) form.removeAttribute("aria-busy");
  }
});
