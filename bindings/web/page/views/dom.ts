/** Finding and making elements. Strings always become text, never markup. */

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as T;
}

export function all<T extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function button(className: string, onClick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  const element = make("button", { type: "button", class: className }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** A menu that is open would close if its options were replaced, so the same ones stay. */
export function setOptions(select: HTMLSelectElement, options: [words: string, value: string][]): void {
  const present = [...select.options].map(({ textContent, value }) => [textContent, value]);
  if (JSON.stringify(present) === JSON.stringify(options)) return;
  select.replaceChildren(...options.map(([words, value]) => new Option(words, value)));
}

/** Something that the user may do about a message. */
export interface Offer {
  words: string;
  take(): void;
}

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
