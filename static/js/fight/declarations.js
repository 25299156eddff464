// What the players have declared: marks its hexes on the map, and gives the GM one key for whatever it waits on.
import { outbox } from "../changes.js";
import { find } from "../dom.js";
import { outline } from "../map/hex.js";

function markHexes() {
  find("#declared-hexes")?.remove();
  const lists = [...document.querySelectorAll("#declarations [data-hexes]")];
  if (lists.length === 0) return;
  /** @type {import("../map/hex.js").Hex[]} */
  const hexes = lists.flatMap((list) => JSON.parse(list.getAttribute("data-hexes") ?? "[]"));
  const shape = document.createElementNS("http://www.w3.org/2000/svg", "path");
  shape.id = "declared-hexes";
  shape.setAttribute("d", hexes.map(outline).join(""));
  find("#tokens")?.append(shape);
}
document.addEventListener("stagger:drawn", markHexes);
markHexes();

const onMac = /^(Mac|iP)/.test(navigator.platform);

/** Goes to the first roll that is the GM's to make, or else accepts the first proposal. */
function serve() {
  const answer = find("#declarations [data-gms] :is([data-focus] input, button[data-focus])");
  if (answer) answer.focus();
  else find("#declarations [data-accept]")?.click();
}

document.addEventListener("keydown", (event) => {
  const held = onMac ? event.ctrlKey && !event.altKey : event.altKey && !event.ctrlKey;
  const isA = event.key.toLowerCase() === "a" || event.keyCode === "A".charCodeAt(0);
  if (!held || !isA || event.metaKey || !find("#declarations li") || find("dialog[open]")) return;
  event.preventDefault();
  if (!event.repeat) outbox.afterReply(serve);
});
