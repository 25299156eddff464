// Asks for the password when the login has ended, without leaving the fight screen.
import { inputs, part } from "./dom.js";
import { call, noAnswer, reasonOf, session } from "./http.js";

const dialog = /** @type {HTMLDialogElement} */ (part("relogin"));

export function askForLogin() {
  if (!dialog.open) dialog.showModal();
}

dialog.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [password] = inputs("input", dialog);
  if (!password) return;
  try {
    const body = new URLSearchParams({ csrf: (await session()).csrf, [password.name]: password.value });
    const response = await call("/login", { method: "POST", body });
    part("relogin-problem").textContent = response.ok ? "" : await reasonOf(response);
    if (!response.ok) return;
    password.value = "";
    dialog.close();
    document.dispatchEvent(new Event("stagger:login"));
  } catch {
    part("relogin-problem").textContent = noAnswer;
  }
});
