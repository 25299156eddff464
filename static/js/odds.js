// Fetches the odds beside the chosen action, after the screen has been drawn.
import { find } from "./dom.js";
import { call } from "./http.js";

let asking = new AbortController();
let asked = "";

async function fill() {
  const slot = find("#odds");
  const address = slot?.dataset.own ?? "";
  if (address === asked && slot?.hasAttribute("data-asked")) return;
  asking.abort();
  asked = address;
  if (!slot) return;
  slot.setAttribute("data-asked", "");
  const { signal } = (asking = new AbortController());
  try {
    const response = await call(address, { signal });
    if (response.ok) slot.innerHTML = await response.text();
  } catch {
    // The GM has moved on, or the server is away. The form works without its odds.
  }
}

document.addEventListener("stagger:drawn", fill);
fill();
