import type * as z from "zod/mini";
import { blog } from "./blog";
import { brand } from "./brand";
import { figures } from "./figures";
import { labels } from "./labels";
import { forms, mail } from "./messages";
import { newsletter } from "./newsletter";
import { notFound } from "./not-found";
import { home } from "./page";
import { generalProposal, proposal } from "./proposal";
import { quote } from "./quote";
import { navigation, shared } from "./shared";

/** The documents that every site has, besides the company and Home. */
export const schemas = {
  brand,
  figures,
  navigation,
  shared,
  labels,
  forms,
  mail,
  proposal,
  "general-proposal": generalProposal,
  "page.newsletter": newsletter,
  "page.not-found": notFound,
};

export type DocumentId = keyof typeof schemas;
export type Documents = { [Id in DocumentId]: z.infer<(typeof schemas)[Id]> };

/** Pages with a field more or less than the others. */
export const specialPages = { "page.home": home, "page.blog": blog, "page.quote": quote };
export type SpecialPages = { [Id in keyof typeof specialPages]: z.infer<(typeof specialPages)[Id]> };
