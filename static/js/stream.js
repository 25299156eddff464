// Follows a stream of server-sent events while the page is in view. Phones load it, so it keeps to older syntax.
import { part } from "./dom.js";
import { call } from "./http.js";
import { applyPatch } from "./patch.js";

const silenceLimit = 25000; // the server's heartbeat comes every 10 seconds
const connectLimit = 4000;
const offlineAfter = 600; // a quick reconnection is not worth a banner
const longestPause = 3000;

/**
 * @param {string} url
 * @param {(message: string) => void} onMessage gets the present state, first and then on each change
 * @param {(status: number) => void} onRefused for a stream that this page may no longer read
 */
export function follow(url, onMessage, onRefused) {
  /** @type {EventSource | undefined} */
  let source;
  let watchdog = 0;
  let banner = 0;
  let pause = 0;
  let message = "";

  /** @param {number} delay */
  function reconnectIn(delay) {
    clearTimeout(watchdog);
    watchdog = setTimeout(connect, delay);
  }

  function disconnect() {
    if (source) source.close();
    clearTimeout(watchdog);
    document.body.removeAttribute("data-live");
    if (!banner && !document.hidden) banner = setTimeout(() => (part("offline").hidden = false), offlineAfter);
  }

  /** A page that fails to draw a message is out of date, so it must not go on as if it were live. */
  function deliver() {
    try {
      onMessage(message);
    } catch (failure) {
      disconnect();
      reconnectIn(longestPause);
      throw failure;
    }
  }

  /** @param {MessageEvent<string>} event */
  function receive({ type, data }) {
    reconnectIn(silenceLimit);
    if (type !== "heartbeat") {
      message = type === "patch" ? applyPatch(message, data) : data;
      deliver();
    }
    clearTimeout(banner);
    banner = pause = 0;
    part("offline").hidden = true;
    document.body.setAttribute("data-live", "");
  }

  async function fail() {
    const refused = source && source.readyState === EventSource.CLOSED;
    disconnect();
    pause = Math.min(pause * 2 + 200, longestPause);
    reconnectIn(pause);
    // An EventSource does not tell why it was refused, so the page's own address is asked.
    const response = refused && (await call(location.href, connectLimit).catch(() => null));
    if (response && [401, 404].includes(response.status)) onRefused(response.status);
  }

  function connect() {
    disconnect();
    // A hidden tab gives up its stream: a browser allows only six connections to one server.
    if (document.hidden) return;
    source = new EventSource(url);
    source.addEventListener("message", receive);
    source.addEventListener("patch", receive);
    source.addEventListener("heartbeat", receive);
    source.addEventListener("error", fail);
    reconnectIn(connectLimit);
  }

  part("stalled").hidden = true; // from here on, this script says when the page is not live
  // A phone can drop the stream without a word while its screen is off.
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
}
