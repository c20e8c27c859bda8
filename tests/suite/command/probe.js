// Runs in a page that holds the derivations in frames, and lists what a reader would stumble on.
function faultsOf(frame) {
  const page = frame.contentDocument;
  const faults = [];
  if (page.querySelector("script, link, img, iframe, [src], [href], [onload]")) faults.push("it loads or runs something");
  if (page.documentElement.scrollWidth > frame.clientWidth) faults.push("it is wider than the screen");
  for (const grid of page.querySelectorAll(".grid")) {
    const isCut = frame.clientWidth < 400 && grid.scrollWidth > grid.clientWidth + 1;
    if (isCut) faults.push(`the table "${grid.querySelector("tr").textContent}" is cut off`);
  }
  const isAudit = frame.name.startsWith("An audit");
  if (!isAudit && !page.querySelector("figure svg")) faults.push("it has no picture");
  for (const text of page.querySelectorAll("figure svg text")) {
    const edge = text.closest("svg").getBoundingClientRect();
    const box = text.getBoundingClientRect();
    const isCut = box.left < edge.left - 1 || box.right > edge.right + 1 || box.top < edge.top - 1 || box.bottom > edge.bottom + 1;
    if (box.width > 0 && isCut) faults.push(`the picture cuts off "${text.textContent}"`);
  }
  for (const picture of page.querySelectorAll("figure svg")) {
    const texts = [...picture.querySelectorAll("text")];
    const boxes = texts.map((text) => text.getBBox());
    boxes.forEach((box, at) => {
      const other = boxes.findIndex((other, index) => index < at && overlap(box, other));
      if (other >= 0) faults.push(`the picture prints "${texts[at].textContent}" over "${texts[other].textContent}"`);
    });
  }
  return faults;
}

// A label's box is taller than its letters.
function overlap(a, b) {
  return a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && Math.abs(a.y - b.y) < 10;
}

window.onload = () => {
  const frames = [...document.querySelectorAll("iframe")];
  const faults = frames.flatMap((frame) => faultsOf(frame).map((fault) => `${frame.name}: ${fault}`));
  const ink = getComputedStyle(frames[0].contentDocument.body).color.match(/\d+/)[0] > 128 ? "light" : "dark";
  document.body.textContent = `${frames.length} pages in ${ink} ink; faults: [${faults.join("\n")}]`;
};
