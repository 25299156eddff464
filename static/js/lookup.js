// The search, over any of the GM's pages. Over a fight it also shows pages and the room, so that the GM stays there.
// It fetches the ordinary pages, and shows the part of each that is marked data-peek.
import { find, hit, part } from "./dom.js";
import { noAnswer, reasonOf } from "./http.js";

/** The address of the campaign or fight that this page is of, or else of the last one in this tab. */
export function campaignBase() {
  const here = /^\/(campaigns|fights)\/\d+/.exec(location.pathname)?.[0];
  try {
    if (here) sessionStorage.setItem("campaign", here);
    return here ?? sessionStorage.getItem("campaign") ?? "";
  } catch {
    return here ?? "";
  }
}
campaignBase();

const dialog = () => /** @type {HTMLDialogElement} */ (part("lookup"));
const box = () => /** @type {HTMLInputElement} */ (find("#lookup-form input"));
const overFight = () => find("#screen") !== null;
const hits = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#lookup .results .hits a"))];

/** The latest request, which settles once it has been drawn or has failed. */
let loading = Promise.resolve();
let latest = new AbortController();

/** @param {string} text */
const tell = (text) => Object.assign(part("lookup-trouble"), { textContent: text, hidden: !text });

/**
 * Shows a page's part in the dialog. A page without one is gone to.
 * @param {string} address
 * @param {URLSearchParams} [form] makes it a post
 */
function load(address, form) {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  const draw = async () => {
    const reply = await fetch(address, { signal, method: form ? "post" : "get", body: form, headers: { "HX-Request": "true" } });
    if (!reply.headers.get("Content-Type")?.startsWith("text/html")) return void tell(await reasonOf(reply));
    const peek = find("[data-peek]", new DOMParser().parseFromString(await reply.text(), "text/html"));
    if (form && overFight()) import("./fight/screen.js").then((screen) => screen.redraw());
    if (!peek && reply.ok && new URL(reply.url).pathname === location.pathname) return dialog().close();
    if (!peek) return reply.ok ? location.assign(reply.url) : void tell(noAnswer);
    tell("");
    part("lookup-body").replaceChildren(peek);
    part("lookup-body").scrollTop = 0;
    if (!dialog().contains(document.activeElement)) box().focus();
  };
  loading = draw().catch(() => void (signal.aborted || tell(noAnswer)));
}

const search = () => load(`${campaignBase()}/search?q=${encodeURIComponent(box().value)}`);

/** @param {string} [address] what to show in place of the search */
function open(address) {
  if (!dialog().open) dialog().showModal();
  box().select();
  box().focus();
  if (address) load(address);
  else search();
}

/** @param {KeyboardEvent} event */
function opensSearch(event) {
  if (event.altKey || event.shiftKey) return event.key === "/" && !event.altKey && isFree(event);
  if (event.ctrlKey || event.metaKey) return event.keyCode === 75; // K, whatever the keyboard's script
  return event.key === "/" && isFree(event);
}

/** On the fight screen "/" belongs to the command line. @param {KeyboardEvent} event */
const isFree = (event) => !overFight() && !hit(event, "input, textarea, select");

document.addEventListener("keydown", (event) => {
  if (!find("#lookup") || event.defaultPrevented || event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (opensSearch(event) && campaignBase()) {
    event.preventDefault();
    open();
  } else if (step && dialog().open && hits().length > 0) {
    event.preventDefault();
    const stops = [box(), ...hits()];
    stops.at((stops.findIndex((stop) => stop === document.activeElement) + step) % stops.length)?.focus();
  } else if (event.key === "Escape" && dialog().open && hit(event, "#lookup-form")) {
    event.preventDefault(); // a search box would only empty itself
    dialog().close();
  }
});

document.addEventListener("input", (event) => hit(event, "#lookup-form") && search());

document.addEventListener("submit", (event) => {
  const form = hit(event, "#lookup form, form[data-quietly]");
  if (!(form instanceof HTMLFormElement) || form.enctype !== "application/x-www-form-urlencoded") return;
  event.preventDefault();
  if (form.id === "lookup-form") return void loading.then(() => hits()[0]?.click());
  const values = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const button = event.submitter;
  if (button instanceof HTMLButtonElement && button.name) values.set(button.name, button.value);
  load(form.action, values);
});

document.addEventListener("click", (event) => {
  if (!find("#lookup")) return;
  if (event.target === dialog() || hit(event, "#lookup-close")) return dialog().close();
  const link = hit(event, "a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const narrows = link.matches("#lookup :is(.filters, .pager) a");
  const peeks = overFight() && link.matches(".wiki, .peeks");
  if (link.matches("[data-lookup]")) open();
  else if (narrows || peeks) open(link.href);
  else return dialog().contains(link) ? dialog().close() : undefined;
  event.preventDefault();
});
