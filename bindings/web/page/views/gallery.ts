/** The examples: a few as buttons on the page, and all of them in a dialog. */

import { EXAMPLES, type Example, GALLERY, SKELETONS } from "../examples";
import { button, byId, make } from "./dom";

export function buildGallery(onChosen: (example: Example) => void): void {
  const dialog = byId<HTMLDialogElement>("gallery");
  const choosing = (example: Example) => () => {
    dialog.close();
    onChosen(example);
  };
  const card = (example: Example) =>
    button("tile", choosing(example), make("strong", {}, example.name), " ", make("span", {}, example.blurb));
  for (const [group, examples] of Object.entries(GALLERY)) {
    byId("gallery-groups").append(make("h3", {}, group), make("div", { class: "tiles" }, ...examples.map(card)));
  }
  const featured = EXAMPLES.filter((example) => example.featured);
  byId("featured").append(...featured.map((example) => button("chip", choosing(example), example.name)));
  byId("skeletons").append(...SKELETONS.map((example) => button("", choosing(example), example.name)));
  byId("open-gallery").addEventListener("click", () => dialog.showModal());
}
