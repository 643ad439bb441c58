import domino from "@mixmark-io/domino";

export const blocks =
  "address,article,aside,blockquote,center,dd,details,div,dl,dt,figcaption,figure,footer,h1,h2,h3,h4,h5,h6,header,hr,li,main,nav,ol,p,pre,section,summary,table,ul";
export const headings = "h1,h2,h3,h4,h5,h6";

export const parseHtml = (html: string): HTMLElement => domino.createDocument(`<!doctype html><body>${html}`).body;

export const all = (root: Element, selector: string): HTMLElement[] => Array.from(root.querySelectorAll(selector));

export const wordsOf = (node?: Node | null): string => (node?.textContent ?? "").replace(/\s+/g, " ").trim();

const nodeOf = (beside: Element, part: Node | string): Node =>
  typeof part === "string" ? beside.ownerDocument.createTextNode(part) : part;

/** One node at a time, because domino's own `replaceWith` can lose the text around it. */
export function replace(element: Element, ...parts: (Node | string)[]): void {
  for (const part of parts) element.parentNode?.insertBefore(nodeOf(element, part), element);
  element.remove();
}

export const unwrap = (element: Element): void => replace(element, ...Array.from(element.childNodes));

export function create(beside: Element, tag: string, ...children: (Node | string)[]): HTMLElement {
  const element = beside.ownerDocument.createElement(tag);
  for (const child of children) element.appendChild(nodeOf(beside, child));
  return element;
}

/** The same content under another tag. */
export function rename(element: Element, tag: string): HTMLElement {
  const renamed = create(element, tag, ...Array.from(element.childNodes));
  replace(element, renamed);
  return renamed;
}
