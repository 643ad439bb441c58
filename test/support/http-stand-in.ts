import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

interface Received {
  headers: IncomingHttpHeaders;
  body: string;
  response: ServerResponse;
}

/** A loopback server that records each request and hands it to `answer`, which a test may replace. */
export async function startStandIn(answer: (received: Received) => void) {
  const standIn = { url: "", requests: [] as Received[], answer, close: () => server.close().closeAllConnections() };
  const server = createServer(async (request, response) => {
    const received = { headers: request.headers, body: await text(request), response };
    standIn.requests.push(received);
    standIn.answer(received);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(standIn.close);
  standIn.url = `http://127.0.0.1:${server.address().port}/`;
  return standIn;
}
