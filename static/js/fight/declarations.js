// One key for whatever the players are waiting on: it accepts the first proposal, or goes to the first roll of the GM's.
import { outbox } from "../changes.js";
import { find } from "../dom.js";

const onMac = /^(Mac|iP)/.test(navigator.platform);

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
