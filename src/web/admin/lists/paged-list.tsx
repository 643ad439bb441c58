import type { LucideIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { counted, numeral } from "~/domain/wording";
import type { ListRequest } from "../data/list-pages";
import { usePagedList } from "../data/queries";
import { LoadState } from "../ui/load-state";

interface PagedListProps<Item> {
  list: ListRequest;
  /** What one item is called. */
  noun: string;
  empty: { icon: LucideIcon; text: string };
  className?: string;
  /** Stands above the rows. */
  bar?: ReactNode;
  /** Renders an item's `<li>`. */
  children(item: Item): ReactNode;
}

/** A list of fixed height that loads its next page as its end comes near. */
export function PagedList<Item>({
  list,
  noun,
  empty,
  className = "",
  bar,
  children,
}: PagedListProps<Item>): ReactElement {
  const { data, error, hasNextPage, isFetching, isPlaceholderData, fetchNextPage } = usePagedList<Item>(list);
  const scroller = useRef<HTMLElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const items = data?.pages.flatMap((page) => page.items) ?? [];
  const { path: _path, withoutSpam: _withoutSpam, ...narrowing } = list;
  const filters = Object.values(narrowing).join("");
  const canLoadMore = hasNextPage && !isFetching && !error;

  // Watched anew after each page, in case the end is still in view.
  useEffect(() => {
    if (!canLoadMore || !end.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && fetchNextPage({ cancelRefetch: false }),
      { root: scroller.current, rootMargin: "600px" },
    );
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [canLoadMore, fetchNextPage, items.length]);

  // A new search or filter starts at the top.
  useEffect(() => {
    scroller.current?.scrollTo(0, 0);
  }, [filters]);

  const total = data?.pages[0]?.total ?? 0;
  return (
    <div className={`card flex h-[max(26rem,100dvh-15rem)] flex-col overflow-hidden ${className}`}>
      {items.length > 0 && bar}
      {error && <LoadState what={`${noun}s`} error={error} />}
      <section
        ref={scroller}
        aria-label={`List of ${noun}s`}
        aria-busy={isFetching}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className={`relative flex min-h-0 grow flex-col overflow-y-auto -outline-offset-2 ${isPlaceholderData ? "opacity-60" : ""}`}
      >
        {!data && !error && <LoadState what={`${noun}s`} error={null} />}
        {data && items.length === 0 && (
          <div className="mx-auto max-w-sm px-6 py-16 text-center text-muted">
            <empty.icon size={40} strokeWidth={1.25} className="mx-auto mb-3 text-accent" />
            <p>{filters ? `No ${noun}s match. Try other words, or clear the filter.` : empty.text}</p>
          </div>
        )}
        {items.length > 0 && <ul>{items.map((item) => children(item))}</ul>}
        <div ref={end} />
      </section>
      <p role="status" className="border-line px-5 text-[0.8125rem] text-muted not-empty:border-t not-empty:py-2">
        {items.length > 0 && `Showing ${numeral(items.length)} of ${counted(total, noun)}`}
      </p>
    </div>
  );
}
