import domino from "@mixmark-io/domino";

export const blocks =
  "address,article,aside,blockquote,center,dd,details,div,dl,dt,figcaption,figure,footer,h1,h2,h3,h4,h5,h6,header,hr,li,main,nav,ol,p,pre,section,summary,table,ul";
export const headings = "h1,h2,h3,h4,h5,h6";

export const parseHtml = (html: string): HTMLElement => domino.createDocument(`<!doctype html><body>${html}`).body;

export const all = (root: Element, selector: string): HTMLElement[] => Array.from(root.querySelectorAll(selector));

export const wordsOf = (node?: Node | null): string => (node?.textContent ?? "").replace(/\s+/g, " ").trim();

export function unwrap(element: Element): void {
  element.replaceWith(...Array.from(element.childNodes));
}

export function create(beside: Element, tag: string, ...children: (Node | string)[]): HTMLElement {
  const document = beside.ownerDocument;
  const element = document.createElement(tag);
  for (const child of children) element.appendChild(typeof child === "string" ? document.createTextNode(child) : child);
  return element;
}

/** The same content under another tag. */
export function rename(element: Element, tag: string): HTMLElement {
  const renamed = create(element, tag, ...Array.from(element.childNodes));
  element.replaceWith(renamed);
  return renamed;
}
