import { useMutation } from "@tanstack/react-query";
import { CircleUser, LogOut } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { paths } from "~/site/paths";
import { pageData } from "../client/island-data";
import { LogoPicture, Mark } from "../frame/mark";
import { linkTo, type SectionName } from "./desk-location";
import { logOut } from "./login/log-out";
import { useMe } from "./me";
import { SearchButton } from "./search/search-button";
import { sections, sectionsOpenTo } from "./sections";

const itemStyle =
  "flex min-w-9 shrink-0 items-center justify-center gap-2 border-y-2 border-transparent font-semibold text-muted -outline-offset-2 hover:text-strong aria-[current]:border-b-signal aria-[current]:text-strong";

/** On a phone there is room only for a mark that is about square. */
function Firm(): ReactElement {
  const { company, logo } = pageData;
  return (
    <a
      href={paths.home}
      target="_blank"
      rel="noopener"
      title="View the website"
      aria-label={`${company.name}: view the website`}
      className={`mr-2 flex shrink-0 items-center gap-2 text-base font-bold -outline-offset-2 sm:mr-6 lg:mr-9 ${logo?.spellsName ? "max-md:hidden" : "max-[24rem]:hidden"}`}
    >
      {logo ? (
        <LogoPicture
          logo={logo}
          alt=""
          className={`max-h-8 w-auto object-contain max-md:max-w-8 ${logo.onWhite ? "rounded bg-white p-1" : ""}`}
        />
      ) : (
        <Mark />
      )}
      {!logo?.spellsName && <span className="max-w-52 truncate max-lg:hidden">{company.name}</span>}
    </a>
  );
}

export function Bar({ current }: { current: SectionName }): ReactElement {
  const me = useMe();
  const logout = useMutation({ meta: { failure: "Logout Failed" }, mutationFn: logOut });
  const link = (name: SectionName, label: ReactNode): ReactElement => (
    <a
      key={name}
      {...linkTo({ section: name === "leads" ? undefined : name })}
      onClickCapture={() => scrollTo({ top: 0, behavior: "instant" })}
      aria-current={name === current ? "page" : undefined}
      className={itemStyle}
    >
      {label}
    </a>
  );

  return (
    <nav
      aria-label="Admin panel"
      className="ground-ink sticky top-0 z-40 flex h-header shrink-0 border-b border-line px-2.5 max-sm:text-sm sm:px-6 print:hidden [&_:is(a,button):not(dialog_*)]:-scroll-mt-header"
    >
      <Firm />
      <div className="flex grow gap-x-2.5 overflow-x-auto sm:gap-x-6">
        {sectionsOpenTo(me).map((name) => name !== "account" && link(name, sections[name].label))}
      </div>
      <div className="flex shrink-0 md:gap-x-5">
        <SearchButton />
        {link(
          "account",
          <>
            <CircleUser size={18} />
            <span className="max-w-44 truncate max-lg:sr-only">
              <span className="sr-only">Account: </span>
              {me.name}
            </span>
          </>,
        )}
        <button type="button" onClick={() => logout.mutate()} className={itemStyle}>
          <LogOut size={18} /> <span className="max-lg:sr-only">Logout</span>
        </button>
      </div>
    </nav>
  );
}
