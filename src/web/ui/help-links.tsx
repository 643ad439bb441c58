import type { ReactElement } from "react";
import { useDocument, useEnglish } from "../site-context";

export function HelpLinks({ className = "" }: { className?: string }): ReactElement {
  return (
    <p lang={useEnglish()} className={`flex flex-wrap gap-x-6 text-small print:hidden ${className}`}>
      {useDocument("navigation").helpLinks.map(({ label, href }) => (
        <a key={label + href} href={href} className="inline-link py-2.5">
          {label}
        </a>
      ))}
    </p>
  );
}
