// Follows a stream of server-sent events for as long as the page is in view.
import { part } from "./dom.js";
import { call } from "./http.js";

const silenceLimit = 25_000; // the server's heartbeat comes every 10 seconds
const connectLimit = 4_000;
const offlineAfter = 600; // a quick reconnection is not worth a banner
const longestPause = 3_000;

/**
 * Reads a stream to its end. Of several events that come together, only the last is passed on.
 * @param {ReadableStream<Uint8Array>} body
 * @param {(message: string) => void} onMessage
 * @param {() => void} [onBytes] called for heartbeats too
 */
export async function readEvents(body, onMessage, onBytes) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onBytes?.();
    const events = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unread = events.pop() ?? "";
    const latest = events.filter((event) => event.startsWith("data: ")).pop();
    if (latest !== undefined) onMessage(latest.slice("data: ".length).replaceAll("\ndata: ", "\n"));
  }
}

/**
 * @param {string} url
 * @param {(message: string) => void} onMessage gets the present state, first and then on each change
 * @param {(status: number) => void} onRefused for a stream that this page may no longer read
 */
export function follow(url, onMessage, onRefused) {
  let connection = new AbortController();
  let watchdog = 0;
  let banner = 0;
  let pause = 0;

  /** @param {number} delay */
  function reconnectIn(delay) {
    clearTimeout(watchdog);
    watchdog = setTimeout(connect, delay);
  }

  /** @param {boolean} live */
  function setLive(live) {
    document.body.toggleAttribute("data-live", live);
    if (live) {
      clearTimeout(banner);
      banner = pause = 0;
      part("offline").hidden = true;
    } else if (!banner) {
      banner = setTimeout(() => (part("offline").hidden = false), offlineAfter);
    }
  }

  /** @param {string} message */
  function receive(message) {
    onMessage(message);
    setLive(true);
  }

  async function connect() {
    connection.abort();
    clearTimeout(watchdog);
    // A hidden tab gives up its stream: a browser allows only six connections to one server.
    if (document.hidden) return;
    const { signal } = (connection = new AbortController());
    setLive(false);
    reconnectIn(connectLimit);
    try {
      const response = await call(url, { signal });
      if (response.ok && response.body) await readEvents(response.body, receive, () => reconnectIn(silenceLimit));
      else if ([401, 404].includes(response.status)) onRefused(response.status);
    } catch {
      // The network dropped, or a newer connection took over.
    }
    if (!signal.aborted) {
      setLive(false);
      pause = Math.min(pause * 2 + 200, longestPause);
      reconnectIn(pause);
    }
  }

  // A phone can drop the stream without a word while its screen is off.
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
}
