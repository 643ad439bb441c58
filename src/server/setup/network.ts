// The domain, the ports and the certificate.
import { X509Certificate } from "node:crypto";
import { lookup } from "node:dns/promises";
import { createServer } from "node:net";
import { domainToASCII } from "node:url";
import { OwnerError, reasonOf } from "../owner-error";
import { type Machine, places, run } from "./machine";

/** Takes it as people paste it, such as https://Example.com/. */
export function readDomain(typed: string): string {
  const bare = typed.trim().replace(/^https?:\/\/|\.?\/?$/gi, "");
  const name = /[\s/\\?#%]/.test(bare) ? "" : domainToASCII(bare);
  if (name.length > 253 || !/^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/.test(name))
    throw new OwnerError(`The domain must be a name such as www.example.com, not ${JSON.stringify(typed)}.`);
  return name;
}

export const twinOf = (domain: string): string => (domain.startsWith("www.") ? domain.slice(4) : `www.${domain}`);

export async function addressesOf(name: string): Promise<string[]> {
  const found = await lookup(name, { all: true }).catch((error: unknown) => {
    throw new OwnerError(
      `DNS has no address for ${name} (${reasonOf(error)}). Give it an A record with this server's public address.`,
    );
  });
  return found.map(({ address }) => address);
}

/** A twin that points elsewhere would cost the whole certificate. */
export async function namesOf(domain: string): Promise<string[]> {
  const ours = await addressesOf(domain);
  const twins = await addressesOf(twinOf(domain)).catch(() => []);
  return twins.length > 0 && twins.every((address) => ours.includes(address)) ? [domain, twinOf(domain)] : [domain];
}

export function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer().on("error", () => resolve(false));
    server.listen(port, () => server.close(() => resolve(true)));
  });
}

export async function requireWebPorts(): Promise<void> {
  for (const port of [80, 443]) {
    if (await isFree(port)) continue;
    const holder = /\("([^"]+)"/.exec(run(["ss", "-Hltnp", `sport = :${port}`]))?.[1] ?? "another program";
    if (holder !== "nginx")
      throw new OwnerError(`Port ${port} is held by ${holder}. Stop it, since nginx needs that port.`);
  }
}

export function isCertified(machine: Machine, names: string[]): boolean {
  const pem = machine.read(places.certificate);
  const certificate = pem && new X509Certificate(pem);
  if (!certificate || new Date(certificate.validTo) < new Date()) return false;
  return names.every((name) => certificate.checkHost(name));
}

export function certbotCommand(names: string[], email: string | undefined, webroot = places.challenges): string[] {
  return [
    ...[
      "certbot",
      "certonly",
      "--non-interactive",
      "--agree-tos",
      "--cert-name=breakwater",
      "--renew-with-new-domains",
    ],
    ...["--webroot", `--webroot-path=${webroot}`, "--deploy-hook=systemctl reload nginx"],
    ...names.map((name) => `--domain=${name}`),
    ...(email ? [`--email=${email}`] : []),
  ];
}

/** certbot's own words are exact, and the last line says what they usually mean. */
export async function getCertificate(names: string[], email: string | undefined): Promise<void> {
  try {
    run(certbotCommand(names, email));
  } catch (error) {
    const [name = ""] = names;
    const addresses = (await addressesOf(name)).join(" and ");
    const causes: [RegExp, string][] = [
      [/Type:\s+dns/, `Public DNS does not know ${name} yet. A new record can take an hour.`],
      [
        /Type:\s+connection/,
        `Port 80 at ${addresses} cannot be reached. Open 80 and 443 in the firewall, or correct DNS.`,
      ],
      [
        /Type:\s+unauthorized/,
        `${name} leads to ${addresses}, where another server answers. Correct its A and AAAA records.`,
      ],
    ];
    const cause = causes.find(([sign]) => sign.test(reasonOf(error)))?.[1] ?? "No certificate was issued.";
    throw new OwnerError(`${reasonOf(error)}\n\n${cause}`);
  }
}
