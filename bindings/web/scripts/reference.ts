/** Turns the manual's page on rules into HTML, as the module `virtual:reference`. */

import { readFileSync } from "node:fs";
import { Marked } from "marked";
import type { Plugin } from "vite";

const NAME = "virtual:reference";
const MANUAL = new URL("../../../docs/reference/rules.md", import.meta.url);
/** The sections that are of no use on the page. */
const LEFT_OUT = [".star files", "Flags", "The chance of a state", "The policy", "Errors", "In Rust"];

/** Of a terminal's transcript, only a file that it lists is of use. */
function listings(section: string): string {
  return section.replace(/^```console\n(.*?)^```$/gms, (_, transcript: string) => {
    const file = /^\$ cat .*\n((?:(?!\$ ).*\n)+)/m.exec(transcript)?.[1];
    return file ? `\`\`\`\n${file}\`\`\`` : "";
  });
}

function html(): string {
  const [, ...sections] = readFileSync(MANUAL, "utf8").split(/^(?=## )/m);
  const kept = sections.filter((section) => !LEFT_OUT.some((title) => section.startsWith(`## ${title}\n`)));
  const marked = new Marked({
    renderer: {
      // The rest of the manual is not published with the page.
      link({ tokens }) {
        return this.parser.parseInline(tokens);
      },
    },
  });
  return marked.parse(kept.map(listings).join(""), { async: false });
}

export const reference = (): Plugin => ({
  name: "reference",
  resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
  load: (id) => (id === `\0${NAME}` ? `export default ${JSON.stringify(html())};` : undefined),
});
