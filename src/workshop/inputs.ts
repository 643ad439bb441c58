// What each job needs of a Site, and no more, so that a new Site remakes only the files that it changes.

import { dayIn } from "~/domain/calendar";
import type { Lead } from "~/domain/leads/lead";
import { firstOf } from "~/sections/section";
import { companyData } from "~/site/company";
import type { Fact, PageMeta, Point } from "~/site/field-groups";
import type { Logo } from "~/site/logo";
import type { Page } from "~/site/pages";
import type { Palette } from "~/site/palette";
import { isPicture, type PictureDetails, pictureIdOf, type Scene } from "~/site/pictures";
import type { SceneName } from "~/site/scene-names";
import type { Documents } from "~/site/schemas";
import { articleAt, pageById, type Site } from "~/site/site";

export type LogoInput = Logo & { file: Buffer };

export interface BrandInput {
  companyName: string;
  palette: Palette;
  logo?: LogoInput;
}

export function brandInput({ company, palette, logo }: Site, logoFile?: Buffer): BrandInput {
  return { companyName: company.name, palette, logo: logo && logoFile && { ...logo, file: logoFile } };
}

export type UploadInput = PictureDetails & { file: Buffer };
/** A drawing's name, or an uploaded picture. */
type SceneInput = SceneName | UploadInput;

/** `file` is the picture's, if the scene is one. */
function sceneInput({ pictures }: Site, scene: Scene, file?: Buffer): SceneInput {
  return isPicture(scene) ? ({ ...pictures[pictureIdOf(scene)], file } as UploadInput) : scene;
}

export interface ShareImageInput extends BrandInput {
  title: string;
  footnote: string;
  scene: SceneInput;
}

export function shareImageInput(
  site: Site,
  { path, title, scene }: PageMeta & { path: string },
  sceneFile?: Buffer,
): ShareImageInput {
  const { address, phone } = site.company;
  const article = articleAt(site, path);
  const footnote = article
    ? [article.category, article.readTime].filter(Boolean).join(" · ")
    : `${address.city}, ${address.state} · ${phone}`;
  return { ...brandInput(site), title, footnote, scene: sceneInput(site, scene, sceneFile) };
}

export interface WordInput extends BrandInput {
  contactDetails: string[];
  scene: SceneInput;
}

function wordInput(site: Site, scene: Scene, sceneFile?: Buffer): WordInput {
  const { phone, email, postalAddress } = site.company;
  return {
    ...brandInput(site),
    contactDetails: [phone, email, postalAddress],
    scene: sceneInput(site, scene, sceneFile),
  };
}

export interface ProposalInput extends WordInput {
  copy: Documents["proposal" | "general-proposal"];
  method: Point[];
  lead: Lead;
  today: string;
}

const testingPage = "service.penetration-testing";

/** A quote request is for a penetration test only while the firm sells them. */
export function proposalCopy(site: Site, { kind }: Lead): ProposalInput["copy"] {
  return site.documents[kind === "quote" && pageById(site, testingPage) ? "proposal" : "general-proposal"];
}

export function proposalInput(site: Site, lead: Lead, sceneFile?: Buffer): ProposalInput {
  const proposal = proposalCopy(site, lead);
  const method = firstOf(pageById(site, testingPage)?.sections ?? [], "steps")?.items ?? [];
  const today = dayIn(site.company.timeZone, Date.now());
  return { ...wordInput(site, proposal.scene, sceneFile), copy: proposal, method, lead, today };
}

export interface StatementInput extends WordInput {
  companyFacts: Fact[];
  purpose: Point[];
  page: Page;
}

/** The statement is offered only while this is on the site. */
export const capabilityPage = (site: Site): Page => pageById(site, "page.capability") as Page;

export function statementInput(site: Site, sceneFile?: Buffer): StatementInput {
  const { company, documents } = site;
  return {
    ...wordInput(site, capabilityPage(site).meta.scene, sceneFile),
    companyFacts: companyData(company, documents.labels),
    purpose: documents.shared.purpose,
    page: capabilityPage(site),
  };
}
