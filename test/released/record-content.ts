// Edits a released site as a thorough owner would, in that release's shapes, and reads what visitors then get.
import { decodeHTML } from "entities";
import sharp from "sharp";
import { uploadPicture } from "../support/pictures";

/** Holds what Markdown and HTML would take for their own. */
const addition = "Edited *here* [in_full](x) <b> &amp; \\ `ok`.";

function reworded(data, hideExamples: boolean) {
  return JSON.parse(JSON.stringify(data), (key, value) => {
    if (typeof value !== "string" || key === "body") return value;
    if (key === "visibility" && hideExamples) return "hidden";
    if (key === "title") return `${value} (2)`;
    return / .*\.$/.test(value) ? `${key === "0" ? "1. " : ""}${value} ${addition}` : value;
  });
}

function sectionsWith(picture: string) {
  const title = (kind: string) => ({ eyebrow: "Added", title: `Our ${kind}`, intro: `# About ${kind}. ${addition}` });
  const items = [1, 2, 3].map((n) => ({ title: `Entry ${n}`, description: `- What entry ${n} is. ${addition}` }));
  const actions = [{ label: "Ask us", href: "/contact" }];
  const logos = [{ name: "Example Logo", logo: picture, href: "https://example.org/" }];
  return [
    { type: "text", ...title("text"), paragraphs: [`2. First. ${addition}`, "> Second,\non two lines."] },
    { type: "split", ...title("picture"), scene: picture, features: ["One", "Two"], actions },
    { type: "cards", ...title("cards"), items: items.map((item) => ({ ...item, icon: "Blocks", features: ["One"] })) },
    { type: "points", ...title("points"), items },
    { type: "steps", ...title("steps"), items },
    { type: "figures", figures: [{ value: "12", label: "Sample figure" }] },
    { type: "table", ...title("table"), table: { caption: "Sizes", columns: ["Size", "Seats"], rows: [["S", "5"]] } },
    { type: "people", ...title("people"), items: [{ name: "Sample Person", role: "Engineer", photo: picture }] },
    { type: "clients", ...title("clients"), items: logos },
    { type: "partners", ...title("partners"), items: logos },
    { type: "testimonials", ...title("testimonials"), items: [{ quote: addition, name: "Sample Client" }] },
    { type: "questions", ...title("questions"), items: [{ question: "Why?", answer: `Because.\n${addition}` }] },
    { type: "call", title: "Talk to us", text: addition, actions },
  ];
}

export async function editEverything(site, admin): Promise<void> {
  async function send(method: string, path: string, body?: unknown) {
    const reply = await admin(method, `/api/admin/${path}`, body);
    if (reply.status >= 300) throw new Error(`${path}: ${reply.text}`);
    return reply.body;
  }
  const read = async (id: string) => (await send("GET", `content/${id}`)).data;
  const draft = (id: string, data: unknown) => send("PUT", `content/${id}`, { data });
  async function publish(id: string, data: unknown, at?: string) {
    await draft(id, data);
    await send("POST", `content/${id}/publish`, { at });
  }

  const photo = await sharp({ create: { width: 120, height: 80, channels: 3, background: "teal" } })
    .jpeg()
    .toBuffer();
  const picture = `picture:${(await uploadPicture(site, admin, photo)).id}`;
  const sections = sectionsWith(picture);
  const withExtras = /^(service\.|page\.(home|about|government|how-to-buy|incident)$)/;
  for (const [index, { id }] of (await send("GET", "content")).entries()) {
    const data = reworded(await read(id), id.startsWith("service.") && index % 3 === 0);
    if (withExtras.test(id)) data.extras = id === "page.home" ? sections.slice(0, 12) : [sections[index % 13]];
    if (id === "company")
      Object.assign(data, { name: "Harbor IT, Inc.", email: "desk@example.net", uei: "SAMPLE000001" });
    if (id === "brand") data.mainColor = "#0b6b57";
    if (id === "page.about") data.meta.scene = picture;
    if (id === "page.how-to-buy") data.vendor.insurance = [{ label: "Liability", value: "$1,000,000" }];
    await publish(id, data);
  }

  const card = { title: "Phones", description: "Desk phones." };
  const form = { type: "form", title: "What happens next", text: addition, features: ["A call"] };
  const pages = {
    phones: [{ type: "service", ...card, tooltip: "Phones", icon: "Blocks", features: ["Handsets"] }, sections],
    library: [{ type: "case-study", category: "Libraries", ...card }, sections.slice(0, 5)],
    offer: [{ type: "page", footer: "no", search: "no" }, [sections[3], form]],
    careers: [{ type: "page", footer: "yes", search: "yes" }, [sections[0], { ...sections[7], items: [] }]],
    retired: [{ type: "page", footer: "no", search: "yes" }, []],
  };
  for (const [address, [placement, blocks]] of Object.entries(pages)) {
    const hero = { eyebrow: "Added", title: `About ${address}`, lead: addition };
    const meta = { title: address, description: `All about ${address}.`, keywords: [], scene: "campus" };
    await publish(`custom.${address}`, { hero, blocks, placement, address, meta });
  }
  await publish("custom.careers", { ...(await read("custom.careers")), address: "jobs" });
  await send("POST", "content/custom.retired/unpublish");
  await send("PUT", "redirects", [...(await send("GET", "redirects")), { from: "/?p=12", to: "/about" }]);

  const retitled = async (id: string, title: string) => {
    const data = await read(id);
    return { ...data, hero: { ...data.hero, title } };
  };
  await publish("page.government", await retitled("page.government", "A scheduled headline"), "2099-01-01T00:00:00Z");
  await draft("page.home", await retitled("page.home", "A headline in a draft"));
  await draft("service.managed-it", { ...(await retitled("service.managed-it", "")), benefits: undefined });
}

/** What a visitor reads and can follow in a page's own part, one piece to a line. */
function readingOf(html: string): string[] {
  const main = html.slice(html.indexOf("<main"), html.indexOf("</main>"));
  const text = main
    .replace(/<(script|style|form)\b.*?<\/\1>|<!--.*?-->|<p [^>]*\bhidden="".*?<\/p>/gs, "")
    .replace(/<a\b[^>]*\bhref="([^"]*)"[^>]*>/g, "\n-> $1\n")
    .replace(/<[^>]+>/g, "\n");
  return text.split("\n").flatMap((line) => decodeHTML(line).trim() || []);
}

export async function readPages(site): Promise<Record<string, string[]>> {
  const sitemap = (await site.call("GET", "/sitemap.xml")).text;
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname);
  const pages = {};
  for (const path of [...listed, "/offer", "/retired"]) pages[path] = readingOf((await site.call("GET", path)).text);
  return pages;
}
