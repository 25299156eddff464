// Nobody can scroll the table display, so its cards are made smaller until all of them are in sight.
const steps = 12;
const shrink = 0.9;

/** @param {Element} side */
const overflows = (side) => side.scrollHeight > side.clientHeight + 1;

export function fitCards() {
  document.body.classList.toggle("mapped", document.getElementById("map") !== null);
  const sides = [...document.querySelectorAll(".display .side")];
  for (let step = 0; step < steps && sides.length > 0; step++) {
    document.body.style.setProperty("--fit", String(shrink ** step));
    if (!sides.some(overflows)) return;
  }
}
