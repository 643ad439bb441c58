import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";
import { freePort } from "./ports";

const client = { client_id: "breakwater", client_secret: "a secret & more" };
const form = `<!doctype html><title>Provider</title><form><input name="account" aria-label="Account"><button>Next</button></form>`;

/** A real OpenID Connect provider on loopback. Any account name signs in, and everyone claims one verified address. */
export async function startProvider(claimedAddress = "someone@example.com") {
  const port = await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const server = createServer().listen(port, "127.0.0.1");
  await once(server, "listening");

  function register(siteUrl: string) {
    const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
    const provider = new Provider(issuer, {
      clients: [{ ...client, redirect_uris: [`${siteUrl}/api/admin/login/callback`] }],
      jwks: { keys: [key] },
      cookies: { keys: ["test"], long: { sameSite: "lax" } },
      claims: { email: ["email", "email_verified"], profile: ["name"] },
      conformIdTokenClaims: false,
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_context, sub) => ({
        accountId: sub,
        claims: () => ({ sub, email: claimedAddress, email_verified: true }),
      }),
      // Its own pages load a font from the internet.
      features: { devInteractions: { enabled: false } },
      renderError(context, error) {
        context.body = error;
      },
    });
    const answer = provider.callback();
    server.on("request", async (request, response) => {
      const { pathname, searchParams } = new URL(request.url, issuer);
      if (!pathname.startsWith("/interaction/")) return answer(request, response);
      const accountId = searchParams.get("account");
      if (accountId === null) return response.setHeader("content-type", "text/html").end(form);
      if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
      const grant = new provider.Grant({ accountId, clientId: client.client_id });
      grant.addOIDCScope("openid profile email");
      await provider.interactionFinished(request, response, {
        login: { accountId },
        consent: { grantId: await grant.save() },
      });
    });
  }

  /** Does a browser's part at the provider, and answers with the address that it is sent back to. No account cancels. */
  async function visit(start: string, account: string) {
    const cookies = new Map<string, string>();
    let url = new URL(start);
    while (url.origin === issuer) {
      if (url.pathname.startsWith("/interaction/")) url.searchParams.set("account", account);
      const reply = await fetch(url, { redirect: "manual", headers: { cookie: [...cookies.values()].join("; ") } });
      for (const cookie of reply.headers.getSetCookie()) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
      if (!reply.headers.has("location")) throw new Error(await reply.text());
      url = new URL(reply.headers.get("location"), issuer);
    }
    return url.pathname + url.search;
  }

  return {
    env: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: client.client_id, OIDC_CLIENT_SECRET: client.client_secret },
    register,
    visit,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
