// Word and Google Docs say much of a text's structure in styles. This says it in elements, and drops the styles.

const styleOf = (element: Element): string => element.getAttribute("data-style") ?? "";

function rename(element: Element, name: string): void {
  const replacement = element.ownerDocument.createElement(name);
  replacement.append(...element.childNodes);
  element.replaceWith(replacement);
}

const emphases = {
  strong: /(^|[;\s])font-weight: ?(bold|[6-9]00)/,
  em: /(^|[;\s])font-style: ?italic/,
  s: /line-through/,
};

function markEmphasis(body: HTMLElement): void {
  // Google Docs wraps all that is copied in a <b> that is not bold.
  for (const bold of body.querySelectorAll("b"))
    if (/font-weight: ?normal/.test(styleOf(bold))) bold.replaceWith(...bold.childNodes);
  for (const span of body.querySelectorAll("span:not(:is(h1, h2, h3, h4, h5, h6) *)")) {
    for (const [name] of Object.entries(emphases).filter(([, style]) => style.test(styleOf(span)))) {
      const mark = body.ownerDocument.createElement(name);
      mark.append(...span.childNodes);
      span.append(mark);
    }
  }
}

/** The count that a marker such as "3.", "c)" or "2.3." stands for. */
function countOf(marker: string): number {
  const last = /(\w+)\W*$/.exec(marker)?.[1]?.toLowerCase() ?? "";
  const roman = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split(" ").indexOf(last) + 1;
  return Number(last) || roman || Math.max(1, "abcdefghijklmnopqrstuvwxyz".indexOf(last) + 1);
}

/** Word's list is a run of paragraphs, each with its level in a style and its bullet or number as text. */
function gatherWordLists(body: HTMLElement): void {
  let open: Element[] = [];
  let openId: string | undefined;
  for (const paragraph of body.querySelectorAll("p")) {
    const [, id, level] = /mso-list: ?(l\d+) level(\d+)/.exec(styleOf(paragraph)) ?? [];
    if (!level) continue;
    const marker = paragraph.querySelector('[data-style*="mso-list:Ignore"]');
    marker?.remove();
    const goesOn = paragraph.previousElementSibling === open[0] && (id === openId || level !== "1");
    open = goesOn ? open.slice(0, Number(level)) : [];
    if (open.length === 0) openId = id;
    if (open.length < Number(level)) {
      const list = body.ownerDocument.createElement(/^\s*\(?\w+[.)]/.test(marker?.textContent ?? "") ? "ol" : "ul");
      if (list.tagName === "OL") list.setAttribute("start", String(countOf(marker?.textContent ?? "")));
      if (open.length > 0) open.at(-1)?.lastElementChild?.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    open.at(-1)?.appendChild(body.ownerDocument.createElement("li")).append(paragraph);
  }
  for (const marker of body.querySelectorAll('[data-style*="mso-list:Ignore"]')) marker.remove();
}

/** Only the title is of the first level, so a text that uses that level moves down by one. */
function lowerHeadings(body: HTMLElement): void {
  if (!body.querySelector("h1")) return;
  for (const heading of body.querySelectorAll("h1, h2, h3, h4, h5"))
    rename(heading, `h${Number(heading.tagName[1]) + 1}`);
}

/** Markdown has no merged cells. Without blanks in their place, the cells after them would slide into other columns. */
function splitMergedCells({ rows }: HTMLTableElement): void {
  const grid: HTMLTableCellElement[][] = [...rows].map(() => []);
  for (const [top, row] of [...rows].entries()) {
    for (const cell of row.cells) {
      let left = 0;
      while (grid[top]?.[left]) left++;
      for (const covered of grid.slice(top, top + Math.max(1, cell.rowSpan)))
        for (let column = left; column < left + cell.colSpan; column++)
          covered[column] = covered === grid[top] && column === left ? cell : row.ownerDocument.createElement("td");
      for (const span of ["colspan", "rowspan"]) cell.removeAttribute(span);
    }
  }
  for (const [top, cells] of grid.entries())
    rows[top]?.replaceChildren(...Array.from(cells, (cell) => cell ?? document.createElement("td")));
}

/** Rich text has no raised or lowered type, and 10² must not become 102. */
function keepSmallDigits(body: HTMLElement): void {
  for (const [tag, digits] of Object.entries({ sup: "⁰¹²³⁴⁵⁶⁷⁸⁹", sub: "₀₁₂₃₄₅₆₇₈₉" }))
    for (const small of body.querySelectorAll(tag))
      small.replaceWith(small.textContent.replace(/\d/g, (digit) => digits.charAt(Number(digit))));
}

export function cleanPastedHtml(html: string): { html: string; lostPictures: boolean } {
  // The CSP refuses styles even in a document that is only parsed, so they are renamed first.
  const unstyled = html
    .replace(/<style\b.*?<\/style>/gis, "")
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/(?<=\s)style(?==)/gi, "data-style"));
  const { body } = new DOMParser().parseFromString(unstyled, "text/html");
  // Copied within the editor: it is right as it is.
  if (body.querySelector("[data-pm-slice]")) return { html: unstyled, lostPictures: false };

  markEmphasis(body);
  gatherWordLists(body);
  lowerHeadings(body);
  keepSmallDigits(body);
  for (const table of body.querySelectorAll("table")) {
    splitMergedCells(table);
    for (const cell of [...(table.rows[0]?.cells ?? [])]) rename(cell, "th");
  }
  for (const link of body.querySelectorAll('a[href^="https://www.google.com/url?"]'))
    link.setAttribute("href", new URL(String(link.getAttribute("href"))).searchParams.get("q") ?? "");
  // These lead to bookmarks of the other document.
  for (const link of body.querySelectorAll('a[href^="#"]')) link.replaceWith(...link.childNodes);
  const pictures = body.querySelectorAll('img:not([src^="/pictures/"])');
  for (const picture of pictures) picture.remove();
  for (const blank of body.querySelectorAll("p:not(td *, th *)"))
    if (!blank.textContent?.trim() && !blank.querySelector("img")) blank.remove();
  for (const lineBreak of body.querySelectorAll(":is(p, ul, ol, div, h2, h3, h4) ~ br")) lineBreak.remove();
  return { html: body.innerHTML, lostPictures: pictures.length > 0 };
}
