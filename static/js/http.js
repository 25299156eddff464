// What the scripts need to know of requests and their replies. Phones load it, so it keeps to older syntax.

export const noAnswer = "The server did not answer.";

/**
 * @typedef {object} Request as htmx describes it
 * @property {string} verb
 * @property {HTMLElement} elt
 * @property {FormData} formData
 * @property {Event} [triggeringEvent]
 */

/** @typedef {{xhr: XMLHttpRequest, requestConfig: Request}} Exchange */

/**
 * Watches each of htmx's requests, before and after its reply is swapped in.
 * A GET that a newer one aborts has no "after".
 * htmx:afterRequest would not do: it is lost if the sender has left the page, as a closed dialog has.
 * @param {(request: Request) => {before?(xhr: XMLHttpRequest): void, after?(xhr: XMLHttpRequest): void} | void} watch
 */
export function onRequest(watch) {
  document.addEventListener("htmx:beforeSend", (event) => {
    const { xhr, requestConfig } = /** @type {CustomEvent<Exchange>} */ (event).detail;
    const { before, after } = watch(requestConfig) || {};
    if (before) xhr.addEventListener("readystatechange", () => xhr.readyState === xhr.DONE && before(xhr));
    const ends = requestConfig.verb === "get" ? ["load", "error", "timeout"] : ["loadend"];
    if (after) for (const end of ends) xhr.addEventListener(end, () => after(xhr));
  });
}

/** @param {string | null} type */
const isText = (type) => type !== null && type.startsWith("text/plain");

/** Whether a reply is a success, or a form's own failure. @param {XMLHttpRequest} xhr */
export const isDrawn = (xhr) =>
  [200, 204, 409, 422].includes(xhr.status) && !isText(xhr.getResponseHeader("Content-Type"));

/** Why a request failed. Anything but plain text is a proxy's error page. @param {XMLHttpRequest} xhr */
export const troubleOf = (xhr) => (isText(xhr.getResponseHeader("Content-Type")) ? xhr.responseText : noAnswer);

/** The same for a call. @param {Response} response */
export const reasonOf = async (response) => (isText(response.headers.get("Content-Type")) ? response.text() : noAnswer);

/**
 * Makes a request without htmx, as for the map's terrain or a phone's form. A failure comes as plain text.
 * @param {string | URL} address
 * @param {number} patience in milliseconds
 * @param {URLSearchParams} [form] makes it a post
 */
export function call(address, patience, form) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), patience);
  const method = form ? "POST" : "GET";
  return fetch(address, { method, body: form, signal: controller.signal, headers: { "HX-Request": "true" } });
}
