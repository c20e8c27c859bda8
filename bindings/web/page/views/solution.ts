/** The library's worked solution, rearranged so that the answer comes first. */

import { all, make } from "./dom";
import { withButtons } from "./message";

const SHORT_FORMULA = /^(?=.* [≤<=−+] ).{1,32}$/;

/** A picture brings a style sheet, which a shadow root keeps from the rest of the page. */
function isolate(picture: Element): void {
  const host = make("div", { class: "picture" });
  picture.replaceWith(host);
  picture.setAttribute("style", "display: block");
  host.attachShadow({ mode: "open" }).append(picture);
}

function sectionsOf(main: Element): HTMLElement[] {
  const sections: HTMLElement[] = [];
  for (const block of [...main.children]) {
    if (block.tagName === "H2") sections.push(make("section"));
    sections.at(-1)?.append(block);
  }
  return sections;
}

/** The library has escaped all of the user's text in `html`, and the page's policy would run no script in it anyway. */
export function layOut(html: string, isCut: boolean): HTMLElement[] {
  const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  if (!main) return [];
  for (const picture of all("svg", main)) isolate(picture);
  for (const corner of all("th:empty", main)) corner.replaceWith(make("td"));
  // A wide table scrolls, and a keyboard must be able to scroll it.
  for (const grid of all(".grid", main)) grid.tabIndex = 0;
  // A phone would break a short formula at each of its spaces.
  for (const cell of all("td.words", main)) cell.classList.toggle("unbroken", SHORT_FORMULA.test(cell.textContent));
  // A solution that was cut to fit the page is as full as it can be.
  if (!isCut) main.querySelector(".shortened")?.append(" ", ...withButtons(["To see more, choose ", { name: "full" }]));

  const sections = sectionsOf(main);
  const answer = sections.find((section) => section.querySelector(".headline"));
  if (!answer) return sections;
  answer.querySelector("h2")?.classList.add("unseen");
  return [answer, ...sections.filter((section) => section !== answer)];
}
