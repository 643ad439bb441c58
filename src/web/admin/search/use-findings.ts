import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { ListedLead } from "~/api/lead-shapes";
import { senderOf, statusLabel } from "~/domain/leads/lead";
import { queryOf } from "../data/call";
import { useMe } from "../me";
import { sectionsOpenTo } from "../sections";
import { loadCode } from "../ui/on-demand";
import { accountSettings, type Finding, matching, panelSettings } from "./places";

const typingPauseMs = 200;
const mostOfAKind = 5;

interface Findings {
  /** The kinds of thing that this person can find. */
  kinds: string[];
  groups: { label: string; findings: Finding[] }[];
  busy: boolean;
  error: Error | null;
}

function leadFinding(lead: ListedLead): Finding {
  const { name, organization } = senderOf(lead);
  const detail = [organization, statusLabel(lead.status)].filter(Boolean).join(" · ");
  return { title: name, detail, place: { tab: "all", lead: lead.id } };
}

export function useFindings(q: string): Findings {
  const me = useMe();
  const open = sectionsOpenTo(me);
  const [sells, edits] = [open.includes("leads"), open.includes("website")];
  const [settled, setSettled] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSettled(q), typingPauseMs);
    return () => clearTimeout(timer);
  }, [q]);

  const leads = useQuery({
    ...queryOf("GET /api/admin/leads", { query: { q, limit: mostOfAKind } }),
    enabled: sells && q !== "" && q === settled,
    gcTime: 0,
  });
  const documents = useQuery({
    queryKey: ["document findings"],
    // It needs the editor's schemas, which are large.
    queryFn: async () => (await loadCode(import("./document-findings"))).documentFindings(),
    enabled: edits,
    gcTime: 0,
  });

  const settings = [
    ...(documents.data?.settings ?? []),
    ...panelSettings.filter(({ place }) => open.includes(place.section ?? "leads")),
    ...(me.via === "account" ? accountSettings : []),
  ];
  const further: (Finding | false)[] = [
    sells && { title: `Every lead with “${q}”`, detail: "Leads", place: { tab: "all", q } },
    edits && { title: `“${q}” in the site’s words`, detail: "Website", place: { section: "website", q } },
  ];
  // Leads arrive last, so they stand below what is already there to be chosen.
  const groups = [
    { label: "Pages", findings: matching(documents.data?.pages ?? [], q).slice(0, mostOfAKind) },
    { label: "Settings", findings: matching(settings, q).slice(0, mostOfAKind) },
    { label: "Leads", findings: leads.data?.map(leadFinding) ?? [] },
    { label: "Look further", findings: further.filter((finding) => finding !== false) },
  ];
  return {
    kinds: [...(sells ? ["a lead"] : []), ...(edits ? ["a page"] : []), "a setting"],
    groups: q ? groups.filter(({ findings }) => findings.length > 0) : [],
    busy: (sells && leads.isPending) || (edits && documents.isPending),
    error: leads.error ?? documents.error,
  };
}
