/** The dialog that gives a link to the game. */

import { linkTo } from "../link";
import type { Work } from "../work";
import { byId } from "./dom";

export async function share(work: Work): Promise<void> {
  const [box, status, link] = [byId<HTMLInputElement>("link"), byId("link-status"), await linkTo(work)];
  box.value = link ?? "";
  box.hidden = !link;
  status.textContent = link ? "" : "This game is too large for a link. Download it, and send the file.";
  byId<HTMLDialogElement>("sharing").showModal();
  if (!link) return;
  box.focus();
  box.select();
  try {
    await navigator.clipboard.writeText(link);
    status.textContent = "Copied. The link itself holds the game, so nothing was uploaded.";
  } catch {
    status.textContent = "Copy it from the box. The link itself holds the game, so nothing was uploaded.";
  }
}
