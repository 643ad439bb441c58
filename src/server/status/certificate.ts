import { once } from "node:events";
import { isIP } from "node:net";
import { connect } from "node:tls";
import { second } from "../time";

/** When the certificate that visitors are shown ends, whoever serves it. */
export async function certificateEnd(siteUrl: string): Promise<number> {
  const { hostname, port } = new URL(siteUrl);
  const host = hostname.replace(/^\[|\]$/g, "");
  // One that has ended must be read too. Nothing is sent over this connection.
  const socket = connect({
    host,
    port: Number(port || 443),
    servername: isIP(host) ? undefined : host,
    rejectUnauthorized: false,
  });
  try {
    await once(socket, "secureConnect", { signal: AbortSignal.timeout(3 * second) });
    return Date.parse(socket.getPeerCertificate().valid_to);
  } finally {
    socket.destroy();
  }
}
