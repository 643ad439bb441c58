import { expect, test } from "vitest";
import { videoAt } from "~/site/video";
import { htmlAt, routeAt } from "../../test/support/pages";
import { documentSources, siteWith } from "../../test/support/sites";

const page = (address: string, fields = {}) => ({ ...documentSources["page.about"], address, ...fields });
const spanish = (fields = {}) => page("nosotros", { language: "es", twin: "/about", ...fields });

test("a Spanish page says so, has Spanish labels, and is linked with its twin both ways", () => {
  const { sections } = documentSources["page.contact"];
  const labels = { ...documentSources.labels, spanish: { email: "Escríbanos" } };
  const site = siteWith({ labels, "custom.es": spanish({ sections }) });
  const [es, en] = ["/nosotros", "/about"].map((path) => htmlAt(site, path));
  for (const part of ['<html lang="es"', '<body lang="en-US"', '<main id="main" lang="es"', 'lang="en-US" data-island'])
    expect(es).toContain(part);
  for (const words of ["Saltar al contenido", "Teléfono", "Escríbanos", "Read in English"]) expect(es).toContain(words);
  expect(en).toMatch(/<a href="\/nosotros" lang="es".*Leer en español/);
  for (const html of [es, en]) {
    expect(html).toMatch(/<link rel="alternate" hrefLang="es" href="[^"]+\/nosotros"/);
    expect(html).toMatch(/<link rel="alternate" hrefLang="en" href="[^"]+\/about"/);
  }
  expect(htmlAt(site, "/contact").match(/lang="/gi)).toHaveLength(1);
});

test("twins are two pages, one in each language", () => {
  expect(() => siteWith({ "custom.es": spanish({ language: "en" }) })).toThrow("twin is in the same language");
  expect(() => siteWith({ "custom.es": spanish({ twin: "https://example.com" }) })).toThrow("one of this site's pages");
  expect(() => siteWith({ "custom.es": spanish(), "custom.copy": spanish({ address: "a" }) })).toThrow(
    "custom.copy: twin cannot be set, since /about is paired with /nosotros",
  );
  const both = siteWith({ "custom.es": spanish(), "page.about": page("about", { twin: "/nosotros" }) });
  expect(routeAt(both, "/about").twin.path).toBe("/nosotros");
});

const youTube = "https://www.youtube-nocookie.com/embed/abcDEF_12-4?autoplay=1&rel=0";
const vimeo = "https://player.vimeo.com/video/1234?autoplay=1&dnt=1";

test.for([
  ["https://www.youtube.com/watch?feature=share&v=abcDEF_12-4&list=PL1", youTube],
  [" youtu.be/abcDEF_12-4?si=x&t=1m30s ", `${youTube}&start=90`],
  ["http://m.youtube.com/shorts/abcDEF_12-4", youTube],
  ["https://youtube.com/live/abcDEF_12-4?feature=share", youTube],
  ["https://studio.youtube.com/video/abcDEF_12-4/edit", youTube],
  ['<iframe width="5" src="//www.youtube.com/embed/abcDEF_12-4?si=x&amp;start=7"></iframe>', `${youTube}&start=7`],
  ["youtube.com/playlist?list=PL1", "https://www.youtube-nocookie.com/embed/videoseries?autoplay=1&list=PL1"],
  ["vimeo.com/1234?share=copy", vimeo],
  ["https://vimeo.com/1234/0a1b2c3d4e#t=65", `${vimeo}&h=0a1b2c3d4e#t=65s`],
  ["https://player.vimeo.com/video/1234?h=0a1b2c3d4e", `${vimeo}&h=0a1b2c3d4e`],
  ["https://vimeo.com/channels/picks/1234", vimeo],
  ["https://vimeo.com/showcase/99/video/1234", vimeo],
  ["https://vimeo.com/manage/videos/1234", vimeo],
  ["https://vimeo.com/showcase/99", undefined],
  ["https://www.youtube.com/elevenchars", undefined],
  ["https://youtube.com.example.com/watch?v=abcDEF_12-4", undefined],
  ["our video", undefined],
])("%s", ([pasted, embed]) => {
  expect(videoAt(pasted)?.embed).toBe(embed);
});

test("a page may frame only what its own sections offer, and loads none of it by itself", () => {
  const sections = [{ id: "film", type: "video", eyebrow: "Film", title: "A tour", address: "vimeo.com/1234" }];
  const site = siteWith({ "custom.film": page("film", { sections }) });
  expect(["/film", "/contact", "/about"].map((path) => routeAt(site, path).frames)).toEqual([
    ["https://player.vimeo.com"],
    ["https://www.openstreetmap.org"],
    [],
  ]);
  expect(htmlAt(site, "/film")).not.toMatch(/<iframe|src="https:/);
});
