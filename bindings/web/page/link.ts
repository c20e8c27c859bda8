/** Links that hold a game. It stands after the `#`, which a browser never sends to the host. */

import { fromBase64, toBase64 } from "./base64";
import { asStored, asWork, MOST_BYTES, type Work } from "./work";

const PREFIX = "#game=";
/** Longer addresses are often cut short on their way to the reader. */
const MOST_CHARACTERS = 64_000;

/** The link, unless it would be too long to open. */
export async function linkTo(work: Work): Promise<string | undefined> {
  const packed = new Blob([JSON.stringify(asStored(work))]).stream().pipeThrough(new CompressionStream("deflate"));
  const text = toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  const url = new URL(location.href);
  url.hash = PREFIX + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return url.href.length <= MOST_CHARACTERS ? url.href : undefined;
}

export const holdsGame = (hash: string): boolean => hash.startsWith(PREFIX);

/** The game of a link, unless the link is damaged. */
export async function workOf(hash: string): Promise<Work | undefined> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("the link unpacks to too much");
      stream.enqueue(chunk);
    },
  });
  try {
    // A link in a sentence may be cut out with the punctuation that follows it.
    const text = hash.slice(PREFIX.length).replace(/[^\w-].*/, "");
    const bytes = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
    return asWork(await new Response(json).json());
  } catch {
    return undefined;
  }
}
