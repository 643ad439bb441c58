// The frame while Coming Soon is on: for strangers it names no other page, and for staff it says that none is public.
import { EyeOff } from "lucide-react";
import type { ReactElement } from "react";
import { paths } from "~/site/paths";
import { useCompany } from "../site-context";
import { Logo } from "./logo";

export function BareHeader(): ReactElement {
  return (
    <header className="ground-ink border-b border-line">
      <div className="wrap flex min-h-16 items-center">
        <Logo />
      </div>
    </header>
  );
}

export function BareFooter(): ReactElement {
  const { phone, phoneHref } = useCompany();
  return (
    <footer className="ground-ink border-t border-line">
      <div className="wrap flex justify-between gap-4 text-sm text-muted *:py-4 *:hover:underline">
        <a href={phoneHref}>{phone}</a>
        <a href={paths.admin}>Staff login</a>
      </div>
    </footer>
  );
}

export function NotPublicSign(): ReactElement {
  return (
    <aside
      aria-label="Not public"
      className="ground-white fixed bottom-3 left-3 z-40 flex max-w-[calc(100vw-1.5rem)] items-center gap-3 rounded-card border-2 border-signal px-4 py-2.5 text-small shadow-lift print:hidden"
    >
      <EyeOff size={20} className="shrink-0" />
      <p>
        <strong>Not public yet.</strong> Visitors get the Coming Soon page.{" "}
        <a href={`${paths.admin}?section=website&view=launch`} className="inline-link">
          Launch list
        </a>
      </p>
    </aside>
  );
}
