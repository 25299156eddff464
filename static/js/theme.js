// Sets the theme before the first paint: the one chosen in this browser, else the device's own.
{
  const root = document.documentElement;
  const light = matchMedia("(prefers-color-scheme: light)");

  /** @returns {string | null} */
  const chosen = () => {
    try {
      return localStorage.getItem("theme");
    } catch {
      return null; // storage is blocked
    }
  };
  const apply = () => {
    root.dataset.theme = chosen() || (light.matches ? "light" : "dark");
  };
  apply();
  light.addEventListener("change", apply);
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-theme-switch]")) {
      root.dataset.theme = root.dataset.theme === "light" ? "dark" : "light";
      localStorage.setItem("theme", root.dataset.theme);
    }
  });
}
