/** The ways in for a file: a button, or a drop anywhere on the page. */

import { all, byId } from "./dom";

export function onFile(listener: (file: File, others: number) => void): void {
  const picker = byId<HTMLInputElement>("file");
  const take = (files: FileList | null | undefined) => {
    if (files?.[0]) listener(files[0], files.length - 1);
  };
  for (const opener of all("[data-opens-file]")) opener.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    take(picker.files);
    // Else the same file, once edited, could not be chosen again.
    picker.value = "";
  });

  for (const type of ["dragover", "dragleave", "drop"] as const) {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // The editor would insert the file into its text.
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take(event.dataTransfer.files);
    };
    window.addEventListener(type, handle, { capture: true });
  }
}
