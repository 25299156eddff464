// Cuts what has not changed out of each new screen, since parsing and morphing it take most of a hit's time.
// The server marks the pieces with ui.Piece. One that reads as it did last time becomes a stub, which drafts.js skips.
import { part } from "../dom.js";
import { holdsChanges } from "../drafts.js";
import { htmlOf } from "./patches.js";

const piece = /<!--piece-->\s*(<(\w+) id="([\w-]+)"[\s\S]*?)<!--\/piece-->/g;

/** The markup that each piece on the page was drawn from, by its id. @type {Map<string, string>} */
let drawn = new Map();

/** @param {string} screen */
function withoutRepeats(screen) {
  const before = drawn;
  drawn = new Map();
  return screen.replace(piece, (_, markup, tag, id) => {
    drawn.set(id, markup);
    const present = before.get(id) === markup && document.getElementById(id);
    return present && !holdsChanges(present) ? `<${tag} id="${id}" data-unchanged></${tag}>` : markup;
  });
}

document.addEventListener("htmx:beforeSwap", (event) => {
  const reply = /** @type {CustomEvent<{xhr: XMLHttpRequest, shouldSwap: boolean, serverResponse: string}>} */ (event).detail;
  reply.serverResponse = htmlOf(reply.xhr);
  if (event.target !== part("screen") || !reply.shouldSwap || !reply.serverResponse.includes('<div id="screen"')) return;
  reply.serverResponse = withoutRepeats(reply.serverResponse);
});
