import type * as z from "zod/mini";
import { articleSchema } from "./articles/article-schema";
import { companySchema } from "./company";
import { isPage } from "./naming";
import { schemas, specialPages } from "./schemas";
import { form } from "./schemas/form";
import { page } from "./schemas/page";

const byId = new Map<string, z.ZodMiniType>(Object.entries({ company: companySchema, ...schemas, ...specialPages }));

export function schemaFor(id: string): z.ZodMiniType | undefined {
  if (id.startsWith("article.")) return articleSchema;
  if (id.startsWith("form.")) return form;
  return byId.get(id) ?? (isPage(id) ? page : undefined);
}
