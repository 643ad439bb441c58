import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { diagnosticsQuery } from "../data/queries";
import { LoadState } from "../ui/load-state";
import { EmailTest } from "./email-test";
import { OutboxPanel } from "./outbox-panel";
import { SavedMailPanel } from "./saved-mail";

export function DiagnosticsTab(): ReactElement {
  // Loaded afresh each time it is opened: the outbox moves on by itself.
  const { data, error } = useQuery({ ...diagnosticsQuery, refetchOnMount: "always" });
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
      <div className="grid grid-cols-1 gap-4">
        <EmailTest mail={data?.mail} />
        {(error || !data) && <LoadState what="diagnostics" error={error} />}
        {data && (data.mail === "local" || data.savedMail.length > 0) && <SavedMailPanel mails={data.savedMail} />}
      </div>
      {data && <OutboxPanel {...data} />}
    </div>
  );
}
