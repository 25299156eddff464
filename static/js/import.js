// Sends the import page's forms without leaving it, so that an upload shows its progress and a failure loses nothing.
import { find, hit, inputs, part } from "./dom.js";
import { noAnswer, session } from "./http.js";

/** @type {XMLHttpRequest | null} */
let sending = null;

/** @param {string} text */
function complain(text) {
  const message = part("import-message");
  message.textContent = text;
  message.hidden = false;
  message.focus();
}

/**
 * @param {string} text
 * @param {number} [fraction] left out when there is no telling
 */
function showProgress(text, fraction) {
  const bar = /** @type {HTMLProgressElement} */ (part("progress"));
  part("progress-text").textContent = text;
  bar.hidden = text === "";
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.value = fraction;
}

function countTicks() {
  const apply = find("#apply");
  const count = inputs("[name=take]:checked").length;
  if (!(apply instanceof HTMLButtonElement)) return;
  apply.textContent = `Import ${count} ${count === 1 ? "sheet" : "sheets"}`;
  apply.disabled = count === 0;
}

/** @param {XMLHttpRequest} reply */
function receive(reply) {
  const page = new DOMParser().parseFromString(reply.responseText, "text/html");
  const fresh = page.getElementById("import");
  const address = new URL(reply.responseURL);
  if (fresh) {
    const focused = document.activeElement?.closest("select")?.id;
    part("import").replaceWith(fresh);
    countTicks();
    (find("#import-message:not([hidden])") ?? find(`#${focused ?? "preview-title"}`))?.focus();
  } else if (reply.status === 200 && address.pathname !== "/login") {
    location.assign(address);
  } else if (reply.status === 200) {
    complain("Your login has ended. Log in again in another tab, and then send this again.");
  } else {
    complain(find("main p", page)?.textContent ?? "The server could not take that.");
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} address
 */
async function send(form, address) {
  if (sending) return;
  const request = (sending = new XMLHttpRequest());
  const data = new FormData(form);
  const uploads = form.id === "source";
  document.body.setAttribute("aria-busy", "true");
  const login = await session().catch(() => null);
  if (login?.csrf) data.set("csrf", login.csrf);
  if (uploads) {
    request.upload.onprogress = ({ loaded, total }) =>
      loaded < total ? showProgress(`Sending: ${Math.floor((100 * loaded) / total)}%`, loaded / total) : showProgress("Reading…");
  }
  request.onloadend = () => {
    sending = null;
    document.body.removeAttribute("aria-busy");
    if (uploads) showProgress("");
    if (request.status === 0) complain(`${noAnswer} Send it again: it cannot be imported twice.`);
    else receive(request);
  };
  request.open("POST", address);
  request.send(uploads ? data : new URLSearchParams([...data].map(([name, value]) => [name, String(value)])));
}

document.addEventListener("submit", (event) => {
  const form = hit(event, "#import form");
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  send(form, event.submitter?.getAttribute("formaction") ?? form.action);
});

document.addEventListener("change", (event) => {
  const again = hit(event, "#into") && find("#preview-again");
  if (again instanceof HTMLButtonElement && again.form) send(again.form, again.formAction);
  countTicks();
});

document.addEventListener("click", (event) => {
  const button = hit(event, "#tick-all, #tick-none");
  if (!button) return;
  for (const tick of inputs("[name=take]:enabled")) tick.checked = button.id === "tick-all";
  countTicks();
});

countTicks();
