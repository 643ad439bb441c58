import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

export const event = (...lines: string[]) => ["BEGIN:VEVENT", ...lines, "END:VEVENT"].join("\n");

export const calendarFile = (...parts: string[]) =>
  ["BEGIN:VCALENDAR", "VERSION:2.0", ...parts, "END:VCALENDAR", ""].join("\n").replaceAll("\n", "\r\n");

/** Serves `feed.answer`: a file, a status, or with neither, silence. */
export async function startFeed(answer?: string | number) {
  const feed = { answer, url: "", requests: 0 };
  const server = createServer((_request, response) => {
    feed.requests++;
    if (typeof feed.answer === "number") response.writeHead(feed.answer).end();
    else if (feed.answer) response.end(feed.answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  feed.url = `http://127.0.0.1:${server.address().port}/private-4f9a/basic.ics`;
  return feed;
}
