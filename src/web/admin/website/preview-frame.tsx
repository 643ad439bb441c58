import { type ReactElement, useEffect, useRef, useState } from "react";
import { type Place, placeIn, unmarked } from "~/site/marks";
import { SectionTools } from "./sections/section-tools";
import type { SectionEditing } from "./sections/use-sections";

interface PreviewFrameProps {
  src: string;
  /** The width that the page is laid out at. It is scaled down to fit. */
  width: number;
  /** With no place, the click was on something that has no words of its own, or on an article's text. */
  onPick?(place: Place | undefined, element: Element): void;
  /** If the page that is shown is the one being edited. */
  editing?: SectionEditing;
  /** Opens at what follows the top of the page. */
  pastHero?: boolean;
}

/** Takes the marks out of the page, so that it is laid out as visitors will see it, and notes where each stood. */
function readMarks(page: Document): Map<Element, Place> {
  const places = new Map<Element, Place>();
  const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode() as Text | null; node; node = walker.nextNode() as Text | null) {
    const place = placeIn(node.data);
    if (!place || !node.parentElement) continue;
    if (!places.has(node.parentElement)) places.set(node.parentElement, place);
    node.data = unmarked(node.data);
  }
  return places;
}

function makeClickable(page: Document, onPick: PreviewFrameProps["onPick"]): void {
  const places = readMarks(page);
  // The page around the frame has these landmarks already, and a screen reader would list each twice.
  for (const landmark of page.querySelectorAll("header, nav, footer")) {
    landmark.role = "none";
    landmark.ariaLabel = null;
  }
  page.querySelector("main")?.setAttribute("aria-label", "The page being edited");
  // A card's link covers the whole card, so everything under the pointer is looked at.
  const under = ({ clientX, clientY }: MouseEvent): HTMLElement | undefined => {
    const stack = page.elementsFromPoint(clientX, clientY).filter((element) => places.has(element));
    return (stack.find((element) => !element.matches(".card-link")) ?? stack[0]) as HTMLElement | undefined;
  };
  let pointedAt: HTMLElement | undefined;
  page.addEventListener("pointermove", (event) => {
    if (!onPick) return;
    pointedAt?.style.removeProperty("outline");
    pointedAt = under(event);
    if (pointedAt) Object.assign(pointedAt.style, { outline: "2px dashed var(--accent)", outlineOffset: "3px" });
  });
  page.addEventListener("click", (event) => {
    event.preventDefault();
    const element = under(event);
    onPick?.(element && places.get(element), event.target as Element);
  });
  page.addEventListener("submit", (event) => event.preventDefault());
}

/** The real page. A new version loads unseen and then takes the old one's place, so nothing flickers or scrolls. */
export function PreviewFrame({ src, width, onPick, editing, pastHero }: PreviewFrameProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const pick = useRef(onPick);
  pick.current = onPick;
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [shown, setShown] = useState<string>();
  const [page, setPage] = useState<Document>();
  const [refused, setRefused] = useState<string>();
  const scrolled = useRef(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  function loaded(frame: HTMLIFrameElement, address: string): void {
    const page = frame.contentDocument;
    if (!page?.querySelector("main")) {
      setRefused(address);
      return;
    }
    makeClickable(page, onPick && ((...picked) => pick.current?.(...picked)));
    if (pastHero && !shown) {
      const [hero, header] = [page.querySelector("h1")?.closest("main > *"), page.querySelector("header")];
      scrolled.current = (hero?.getBoundingClientRect().bottom ?? 0) - (header?.offsetHeight ?? 0);
    }
    page.documentElement.scrollTo({ top: scrolled.current, behavior: "instant" });
    page.addEventListener("scroll", () => (scrolled.current = page.documentElement.scrollTop));
    setShown(address);
    setPage(page);
  }

  const scale = Math.min(1, size.width / width) || 1;
  const sources = [...new Set([shown, src])].filter((address) => address !== undefined);
  return (
    <div ref={box} className="relative size-full overflow-clip">
      {sources.map((address) => (
        <iframe
          key={address}
          title={address === shown ? "Preview" : "Next preview"}
          src={address}
          onLoad={({ currentTarget }) => loaded(currentTarget, address)}
          style={{
            width,
            height: size.height / scale,
            transform: `scale(${scale})`,
            left: Math.max(0, (size.width - width) / 2),
          }}
          className={`absolute top-0 origin-top-left bg-white ${address === shown ? "" : "invisible"}`}
        />
      ))}
      {page && editing && <SectionTools page={page} scale={size.width && scale} editing={editing} />}
      {refused === src && (
        <p className="absolute inset-x-0 bottom-0 bg-signal px-4 py-2 text-sm font-semibold text-ink">
          This draft cannot be shown yet. Look for a marked field.
        </p>
      )}
    </div>
  );
}
