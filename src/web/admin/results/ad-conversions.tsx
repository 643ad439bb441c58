import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { conversionName } from "~/domain/results";
import { request } from "../../client/request";
import { showToast } from "../../client/toast";
import { urlOf } from "../data/call";
import { download } from "../data/download";
import { ActionButton } from "../ui/action-button";
import { Panel } from "../ui/panel";

async function exportConversions(): Promise<void> {
  const csv = await (await request(urlOf("GET /api/admin/results/conversions"))).text();
  if (csv.trim().includes("\n")) download(new Blob([csv], { type: "text/csv" }), "google-ads-conversions.csv");
  else showToast({ title: "Nothing to Export", description: "No lead from a Google ad has been won yet." });
}

export function AdConversions(): ReactElement {
  const { mutate, isPending } = useMutation({ meta: { failure: "Export Failed" }, mutationFn: exportConversions });
  const button = (
    <ActionButton icon={Download} busy={isPending} onClick={() => mutate()}>
      Export for Google Ads
    </ActionButton>
  );
  return (
    <Panel title="Tell Your Ads What Sold" aside={button} wide>
      <p className="max-w-3xl text-muted">
        The file holds every won lead that came from a Google ad, with its first year's value and no names. In Google
        Ads, make a conversion named “{conversionName}” that is imported from clicks, and upload the file there each
        week.
      </p>
    </Panel>
  );
}
