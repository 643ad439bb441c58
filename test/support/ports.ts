import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";

/**
 * A port that no other test will be given, even while its server is starting or stopped: until it ends, this process
 * holds a UDP port that stands for it. It is above the ports that browsers refuse, and below those of outgoing connections.
 */
export async function freePort(): Promise<number> {
  const port = randomInt(10_100, 32_000);
  const claim = createSocket("udp4")
    .bind(port + 32_000, "127.0.0.1")
    .unref();
  const server = createServer().listen(port, "127.0.0.1");
  const tries = await Promise.allSettled([once(claim, "listening"), once(server, "listening")]);
  await new Promise((resolve) => server.close(resolve));
  if (tries.every(({ status }) => status === "fulfilled")) return port;
  claim.close();
  return freePort();
}
