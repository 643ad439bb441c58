import { useQuery } from "@tanstack/react-query";
import { createContext, type ReactElement, type ReactNode, use, useSyncExternalStore } from "react";
import { paths } from "~/site/paths";
import { urlOf } from "../../data/call";
import { PreviewFrame } from "../preview-frame";
import { documentsQuery } from "../queries";

export interface StepProps {
  /** Notes the step as done, and opens the next. */
  done(): Promise<void>;
}

/** What stands above and below every step's own fields. */
export const StepFrame = createContext<{ head?: ReactNode; foot?: ReactNode }>({});

interface StepLayoutProps {
  /** The page to show, or Home if that is off the site. */
  path?: string;
  /** The document whose draft is shown in it. */
  draft?: { id: string; version: number };
  children: ReactNode;
}

function onResize(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

/** A step's fields, with the site beside them. */
export function StepLayout({ path = paths.home, draft, children }: StepLayoutProps): ReactElement {
  const { head, foot } = use(StepFrame);
  const { data: documents } = useQuery(documentsQuery);
  const width = useSyncExternalStore(onResize, () => (innerWidth < 640 ? 390 : 1280));
  const shown = documents?.find((entry) => entry.path === path);
  const changes = documents?.reduce((sum, { version }) => sum + version, 0);
  const src = urlOf("GET /api/admin/content/:id/preview", {
    params: { id: draft?.id ?? "company" },
    query: { path: shown?.path ?? paths.home, v: `${changes}.${draft?.version ?? 0}` },
  });
  return (
    <div className="grid min-h-0 grow grid-cols-1 lg:grid-cols-[30rem_minmax(0,1fr)]">
      <div className="ground-white relative border-line px-5 py-6 sm:px-8 lg:overflow-y-auto lg:border-r">
        {head}
        {children}
        {foot}
      </div>
      <section aria-label="Your site" className="ground-paper flex min-h-0 flex-col p-4 max-lg:h-[80dvh] lg:p-7">
        <div className="card flex min-h-0 grow flex-col overflow-clip shadow-lg">
          <p className="truncate border-b border-line px-4 py-2 text-center text-sm text-muted">
            {location.host}
            {shown?.path?.replace(/\/$/, "")}
          </p>
          <div className="min-h-0 grow">
            {documents && <PreviewFrame src={src} width={width} pastHero={Boolean(shown) && path !== paths.home} />}
          </div>
        </div>
      </section>
    </div>
  );
}
