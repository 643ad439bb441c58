// Pages and sections made from the schemas, for tests that try every kind. Nothing here draws a page.
import { readdirSync } from "node:fs";
import fc from "fast-check";
import * as z from "zod/mini";
import { kinds, sectionSchema } from "~/sections/section";
import { boundsOf, kindOf } from "~/site/field-kinds";
import { Links } from "~/site/links";
import { pageFromTemplate, type TemplateName } from "~/site/page-templates";

export const serviceSlugs = readdirSync("content/services").map((file) => file.replace(/\.ts$/, ""));

/** The links of a site that has only these services. */
export const linksOfServices = (slugs: string[]) =>
  new Links(
    slugs.map((address) => ({
      id: address,
      address,
      path: `/services/${address}`,
      placement: { type: "service" },
      meta: {},
    })),
  );

/** A template with sample words in its blanks. */
export const filledPage = (template: TemplateName, title: string) =>
  JSON.parse(JSON.stringify(pageFromTemplate(template, title)), (_key, value) =>
    value === "" ? "Sample words" : value,
  );

function allowedLength(list, wanted) {
  const { min, max } = boundsOf(list);
  return Math.min(Math.max(wanted, min), max);
}

/** Every list at a length that `pick` chooses, made of its own entries over again, so titles repeat. */
export function resized(field, value, pick) {
  const { schema } = kindOf(field);
  if (value === undefined) return value;
  if (schema instanceof z.ZodMiniObject)
    return Object.fromEntries(
      Object.entries(value).map(([key, part]) => [key, resized(schema.shape[key], part, pick)]),
    );
  if (!(schema instanceof z.ZodMiniArray) || value.length === 0) return value;
  return Array.from({ length: allowedLength(schema, pick()) }, (_, index) =>
    resized(schema.def.element, value[index % value.length], pick),
  );
}

const samples = {
  line: "Sample line",
  paragraph: "A sample paragraph, long enough to run on to a second line in most of the places where it stands.",
  prose: "A **sample** with a [link](/about).\n\n- One\n- Two",
  link: "https://www.youtube.com/watch?v=sample00001",
  scene: "campus",
};

function sampleOf(field, picture) {
  const { schema, control } = kindOf(field);
  if (schema instanceof z.ZodMiniArray)
    return Array.from({ length: allowedLength(schema, 3) }, () => sampleOf(schema.def.element, picture));
  if (schema instanceof z.ZodMiniObject)
    return Object.fromEntries(Object.entries(schema.shape).map(([key, part]) => [key, sampleOf(part, picture)]));
  if (control === "picture") return `picture:${picture}`;
  const known = [samples[control], ...Object.values(samples), false, ...(schema._zod.values ?? [])];
  return known.find((value) => z.safeParse(schema, value).success);
}

const optionOf = (type) => sectionSchema.def.options.find(({ shape }) => shape.type.def.values[0] === type);

/** A section of every kind: each that these documents hold, and a sample of any other. */
export function everySection(documents: object[], picture: string) {
  const shipped = documents.flatMap(({ sections = [] }) => sections);
  const others = Object.keys(kinds).filter((type) => !shipped.some((section) => section.type === type));
  return [...shipped, ...others.map((type) => sampleOf(optionOf(type), picture))];
}

/** The sections in a seeded order, each in any layout, ground and length that it allows, dealt on to pages. */
export function randomPages(sections, seed: number, perPage: number) {
  const numbers = fc.sample(fc.nat({ max: 5039 }), { seed, numRuns: 997, unbiased: true });
  let drawn = 0;
  const oneOf = (options) => options[numbers[drawn++ % numbers.length] % options.length];
  const [shuffled] = fc.sample(fc.shuffledSubarray(sections, { minLength: sections.length }), { seed, numRuns: 1 });
  const pages = [];
  for (const [index, original] of shuffled.entries()) {
    const option = optionOf(original.type);
    // The anchors of a policy may not repeat.
    const section =
      original.type === "policy" ? { ...original } : resized(option, original, () => oneOf([1, 2, 3, 4, 5, 7]));
    for (const key of ["layout", "columns", "prefers"]) {
      const choices = option.shape[key] && kindOf(option.shape[key]).schema._zod.values;
      if (choices) section[key] = oneOf([...choices]);
    }
    const { once, island } = kinds[section.type];
    const clashes = (other) => (once && other.type === section.type) || (island && kinds[other.type].island);
    const page = pages.find((page) => page.length < perPage && !page.some(clashes)) ?? pages[pages.push([]) - 1];
    page.push(JSON.parse(JSON.stringify({ ...section, id: `s${index}` }).replace(/"#[\w-]+"/g, '"#main"')));
  }
  return pages.map((sections, index) => ({ ...filledPage("plain", `Random ${index}`), sections }));
}
