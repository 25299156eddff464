// Fetches the map's terrain, which comes apart from the page so that only a change to it sends it again.
import { find } from "../dom.js";
import { call } from "../http.js";

const retryAfter = 1500;

/** @type {{layer: Element, version: string, done: Promise<void>} | null} */
let latest = null;
let pictured = false; // the script for pictures is fetched only once a map has had one

/**
 * @param {string} address where terrain is served
 * @returns {Promise<void>} settles once the terrain that the page names is drawn, or has failed to come
 */
export function showTerrain(address) {
  const layer = find("#terrain");
  const stage = find("#stage");
  const version = stage && stage.dataset.version;
  if (!layer || !version) return Promise.resolve();
  if (latest && latest.layer === layer && latest.version === version) return latest.done;

  const url = new URL(address, location.href);
  url.searchParams.set("version", version);
  /** @type {Promise<void>} */
  const done = call(url, 8000)
    .then((response) => (response.ok ? response.text() : Promise.reject(new Error(response.statusText))))
    .then((drawing) => {
      if (!latest || latest.done !== done) return;
      layer.innerHTML = drawing;
      layer.dataset.version = version;
      if (find("#picture")) pictured = true;
      return pictured ? import("./backdrop.js").then(({ showBackdrop }) => showBackdrop(address)) : undefined;
    })
    .catch(() => {
      if (!latest || latest.done !== done) return;
      latest = null;
      setTimeout(() => showTerrain(address), retryAfter);
    });
  latest = { layer, version, done };
  return done;
}
