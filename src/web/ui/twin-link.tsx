import { Languages } from "lucide-react";
import type { ReactElement } from "react";
import { type Language, words } from "~/site/languages";

/** Worded in the language that it leads to, for those who cannot read this page. */
export function TwinLink({ path, language }: { path: string; language: Language }): ReactElement {
  return (
    <a
      href={path}
      lang={language}
      hrefLang={language}
      className="inline-link mt-4 flex min-h-11 w-fit items-center gap-2 text-small font-semibold print:hidden"
    >
      <Languages size={18} />
      {words[language].read}
    </a>
  );
}
