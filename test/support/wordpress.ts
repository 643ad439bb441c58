import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as pause } from "node:timers/promises";

export const importsPath = "/api/admin/wordpress/import";

/** An old site on loopback. `fileAt` answers with a file's bytes, or with nothing for a 404. */
export async function startOldSite(fileAt: (path: string) => Buffer | undefined | Promise<Buffer | undefined>) {
  const requests: string[] = [];
  const server = createServer(async ({ url }, response) => {
    requests.push(String(url));
    const file = await fileAt(String(url));
    response.writeHead(file ? 200 : 404).end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, requests, close: () => server.close().closeAllConnections() };
}

/** Each item needs an `id` and a `slug`. An upload has a `file`. */
export function exportOf(origin: string, items) {
  const entries = items.map(
    ({
      id,
      slug,
      file,
      type = file ? "attachment" : "post",
      status = "publish",
      date = "2021-03-04",
      ...item
    }) => `<item>
      <title>${item.title ?? slug}</title><link>${origin}${type === "post" ? "/2021" : ""}/${slug}/</link>
      <content:encoded><![CDATA[${item.html ?? `About ${slug}.`}]]></content:encoded>
      <wp:post_id>${id}</wp:post_id><wp:post_name>${slug}</wp:post_name><wp:post_type>${type}</wp:post_type>
      <wp:post_date>${date} 09:00:00</wp:post_date><wp:post_date_gmt>${date} 14:00:00</wp:post_date_gmt>
      <wp:status>${status}</wp:status><wp:post_password>${item.password ?? ""}</wp:post_password>
      <category domain="category" nicename="storms">Storms</category>
      ${file ? `<wp:attachment_url>${origin}${file}</wp:attachment_url>` : ""}
      ${Object.entries(item.meta ?? {})
        .map(
          ([key, value]) =>
            `<wp:postmeta><wp:meta_key>${key}</wp:meta_key><wp:meta_value>${value}</wp:meta_value></wp:postmeta>`,
        )
        .join("")}
    </item>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
    <rss version="2.0" xmlns:wp="http://wordpress.org/export/1.2/" xmlns:content="http://purl.org/rss/1.0/modules/content/">
    <channel><title>Old site</title><link>${origin}</link><wp:wxr_version>1.2</wp:wxr_version>${entries.join("")}</channel></rss>`;
}

export async function sendFile(site: { origin: string }, { cookie }, path: string, bytes, fields = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries<string>(fields)) body.append(name, value);
  body.append("file", new Blob([bytes]), "upload");
  const reply = await fetch(site.origin + path, { method: "POST", headers: { cookie }, body });
  return { ...(await reply.json()), status: reply.status };
}

/** The report, once no import is under way. */
export async function whenDone(admin, id: string) {
  while ((await admin("GET", importsPath)).body.some(({ stage }) => /^(running|undoing)$/.test(stage)))
    await pause(200);
  return (await admin("GET", `${importsPath}/${id}`)).body;
}
