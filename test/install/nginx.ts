import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { freePort } from "../support/ports";

export const nginxPath = [...String(process.env.PATH).split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "nginx"))
  .find((path) => existsSync(path));

export function makeCertificate(folder: string) {
  const options = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", `${options} -keyout privkey.pem -out fullchain.pem`.split(" "), {
    cwd: folder,
    stdio: "pipe",
  });
  return readFileSync(join(folder, "fullchain.pem"));
}

/** Runs the shipped configuration on loopback. Only its ports, folders and instances' addresses are changed, and `more` is added to its server. */
export async function startNginx(folder: string, upstreamFile: string, instancePorts: string[], more = "") {
  const [httpPort, httpsPort] = [await freePort(), await freePort()];
  const ca = makeCertificate(folder);
  const ports = [...instancePorts];
  const upstream = readFileSync(upstreamFile, "utf8").replace(/\S+:3000/g, () => `127.0.0.1:${ports.shift()}`);
  const servers = readFileSync("deploy/nginx/breakwater.conf", "utf8")
    .replaceAll("/var/cache/breakwater", join(folder, "cache"))
    .replace("location /api/ {", (api) => more + api)
    .replace(/listen \[::\].*/g, "")
    .replace("listen 80", `listen 127.0.0.1:${httpPort}`)
    .replace("listen 443", `listen 127.0.0.1:${httpsPort}`)
    .replaceAll("/var/www/breakwater", folder)
    .replace(/\/etc\/letsencrypt\/live\/breakwater|\/var\/log\/nginx|\/var\/www\/html/g, folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
     http { access_log off; ${temporary.join(" ")}\n${upstream}\n${servers} }`,
  );
  const child = spawn(String(nginxPath), ["-p", folder, "-c", "nginx.conf"], { stdio: ["ignore", "ignore", "pipe"] });
  const [errors, exited] = [text(child.stderr), once(child, "close")];

  return {
    httpOrigin: `http://127.0.0.1:${httpPort}`,
    httpsOrigin: `https://127.0.0.1:${httpsPort}`,
    /** `from` is the visitor's own address, which may be any in 127.0.0.0/8. */
    async call(path: string, { body = undefined as unknown, headers = {}, from = "127.0.0.1" } = {}) {
      if (child.exitCode !== null) throw new Error(`nginx has stopped: ${await errors}`);
      const sent = request({
        ...{ host: "127.0.0.1", port: httpsPort, path, ca, servername: "", localAddress: from, agent: false },
        method: body ? "POST" : "GET",
        headers: { "content-type": "application/json", ...headers },
      }).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
      const [reply] = (await once(sent, "response")) as [IncomingMessage];
      return { status: reply.statusCode, headers: reply.headers, text: await text(reply) };
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}
