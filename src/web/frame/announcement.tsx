import type { ReactNode } from "react";
import { dayIn } from "~/domain/calendar";
import { useCompany, useDocument } from "../site-context";

/** Needs no script to come and go, since a cached page lasts only until the office's midnight. */
export function Announcement(): ReactNode {
  const { announcement } = useDocument("navigation");
  const { timeZone } = useCompany();
  if (!announcement) return null;
  const { text, link, firstDay, lastDay } = announcement;
  const today = dayIn(timeZone, Date.now());
  if (today < firstDay || today > lastDay) return null;
  return (
    <aside aria-label="Announcement" className="bg-(--button) text-(--onButton) print:hidden">
      <p className="wrap py-2.5 text-center text-small leading-snug font-medium">
        {text}{" "}
        {link && (
          <a href={link.href} className="font-bold underline underline-offset-3 outline-current">
            {link.label}
          </a>
        )}
      </p>
    </aside>
  );
}
