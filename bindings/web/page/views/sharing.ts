/** The dialog that gives a link to the game. */

import { Engine } from "../engine/engine";
import type { Known, Outcome } from "../engine/protocol";
import { asSeen } from "../grids";
import { linkTo } from "../link";
import type { Work } from "../work";
import { byId } from "./dom";
import { askingFields, shownFields } from "./form";

/** One of its own, so that a search goes on meanwhile. */
const engine = new Engine();
const dialog = byId<HTMLDialogElement>("sharing");
const [box, status] = [byId<HTMLInputElement>("link"), byId("link-status")];

/** A workbook, be it Excel's or Gambit's XML, holds more than its game, and a file that is no text is not on show. */
const holdsMore = ({ kind, binary, text }: Work): boolean =>
  kind === "file" && (binary !== undefined || /^\s*</.test(text ?? ""));

/** The game that the library reads from a file, and nothing else of the file. */
async function gameAlone(work: Work, fields: Work["fields"]): Promise<Outcome<Work> | undefined> {
  const read = await engine.run({ name: "grid" }, work);
  if (!read || "failure" in read) return read;
  if (read.result.grid) return { result: { kind: "table", fields, grid: read.result.grid } };
  const written = await engine.run({ name: "json" }, work);
  return !written || "failure" in written ? written : { result: { kind: "file", fields, text: written.result.text } };
}

export async function share(work: Work, known: Known): Promise<void> {
  const fields = shownFields(work, known);
  const isFile = holdsMore(work);
  box.value = "";
  box.hidden = true;
  status.textContent = "Making the link…";
  dialog.showModal();
  const seen: Work = { ...work, fields, grid: work.grid && asSeen(work.grid) };
  const outcome = !isFile ? { result: seen } : work.doubted ? "in doubt" : await gameAlone(work, askingFields(fields));
  if (!outcome) return;
  if (outcome === "in doubt" || "failure" in outcome) {
    status.textContent =
      "A link holds only this file's game, which has not been read yet. The answer's panel says why.";
    return;
  }
  const link = await linkTo(outcome.result);
  if (link) await offer(link, `The link itself holds the game${isFile ? ", and nothing else of the file" : ""}.`);
  else status.textContent = "This game is too large for a link. Download it, and send the file.";
}

async function offer(link: string, content: string): Promise<void> {
  box.value = link;
  box.hidden = false;
  box.focus();
  box.select();
  try {
    await navigator.clipboard.writeText(link);
    status.textContent = `Copied. ${content} Nothing was uploaded.`;
  } catch {
    status.textContent = `Copy it from the box. ${content} Nothing was uploaded.`;
  }
}

dialog.addEventListener("close", () => dialog.open || engine.stop());
