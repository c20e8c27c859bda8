/** The reference of the rules' language, which is fetched when it is first opened. */

import { byId } from "./dom";

export function offerReference(): void {
  const text = byId("reference-text");
  const show = async () => {
    try {
      // The build has made this of our own manual.
      text.innerHTML = (await import("virtual:reference")).default;
    } catch {
      text.textContent = "The reference could not be loaded. Reload the page to try again.";
    }
  };
  byId("reference").addEventListener("toggle", show, { once: true });
}
