import type { Me } from "~/api/me";
import { type Access, mayUse } from "~/domain/staff";
import { type SectionName, sectionNames } from "./desk-location";

export const sections: Record<SectionName, { label: string; access: Access }> = {
  leads: { label: "Leads", access: "sales" },
  website: { label: "Website", access: "editor" },
  results: { label: "Results", access: "sales" },
  team: { label: "Team", access: "owner" },
  account: { label: "Account", access: "staff" },
};

export function sectionsOpenTo({ role, secondFactor }: Me): SectionName[] {
  return secondFactor === "required" ? ["account"] : sectionNames.filter((name) => mayUse(role, sections[name].access));
}
