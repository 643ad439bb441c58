import type { ReactElement } from "react";
import { forVisitors, shortContactForm } from "~/site/forms";
import { paths } from "~/site/paths";
import type { Site } from "~/site/site";
import { VisitorsForm } from "../forms/visitors-form";
import { ContactDetails } from "../layout/contact-details";
import type { PageRoute } from "../page-route";
import { useSite } from "../site-context";
import { Island } from "../ui/island";
import { Picture } from "../ui/picture";

const scene = "mailbox";
const invitationOf = ({ documents }: Site): string =>
  documents.shared.comingSoon ?? "Our new website is on its way. Until then, call us or send a message.";

function ComingSoonPage(): ReactElement {
  const site = useSite();
  return (
    <section className="ground-ink hero-glow grid grow grid-cols-1 items-center overflow-hidden">
      <div className="wrap grid grid-cols-1 items-center gap-x-16 gap-y-6 py-10 lg:grid-cols-[minmax(16rem,1fr)_minmax(0,42rem)]">
        <div>
          <p className="eyebrow">Coming soon</p>
          <h1 className="mt-4 text-display wrap-anywhere">{site.company.name}</h1>
          <p className="mt-5 max-w-md text-lead text-muted">{invitationOf(site)}</p>
          <ContactDetails show={["phone"]} className="mt-7 max-w-md" />
          <Picture scene={scene} className="w-full max-w-sm max-lg:hidden" />
        </div>
        <Island
          name="form"
          form={forVisitors(shortContactForm(site.forms))}
          alone
          className="ground-white rounded-card px-5 py-8 max-xs:-mx-5 max-xs:rounded-none sm:p-10 sm:shadow-lift"
        >
          <VisitorsForm />
        </Island>
      </div>
    </section>
  );
}

export function comingSoonRoute(site: Site): PageRoute {
  return {
    path: paths.home,
    title: "Coming Soon",
    description: `${invitationOf(site)} ${site.company.phone}`,
    keywords: [],
    scene,
    Page: ComingSoonPage,
    island: "form",
  };
}
