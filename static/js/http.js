// Talks to the server outside htmx.

export const noAnswer = "The server did not answer.";

/**
 * Fetches as one of the page's scripts, to which the server sends a part of a page, or a failure as plain text.
 * @param {string | URL} address
 * @param {RequestInit} [options]
 */
export const call = (address, options) => fetch(address, { ...options, headers: { "HX-Request": "true" } });

/**
 * Why a call failed. Anything but plain text is a proxy's error page.
 * @param {Response} response
 */
export const reasonOf = async (response) => (response.headers.get("Content-Type")?.startsWith("text/plain") ? response.text() : noAnswer);

/** @returns {Promise<{loggedIn: boolean, csrf: string}>} the login as it now stands. A new one brings a new token */
export const session = async () => (await call("/session", { signal: AbortSignal.timeout(2500) })).json();
