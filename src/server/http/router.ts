import type {} from "@fastify/swagger";
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema, HTTPMethods } from "fastify";
import * as z from "zod/mini";
import { api, type Checked, type ParamsOf, type RouteKey } from "~/api";
import { problem, type Route } from "~/api/route";
import type { Access } from "~/domain/staff";
import { bodyOptions } from "./bodies";

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
  }
}

type RequestTo<Key extends RouteKey> = FastifyRequest<{
  Body: Checked<Key, "body">;
  Querystring: Checked<Key, "query">;
  Params: ParamsOf<Key>;
}>;

type Answer<Key extends RouteKey> =
  Checked<Key, "reply"> extends undefined ? unknown : Checked<Key, "reply"> | FastifyReply;

/** Gives a declared route its handler, which is handed checked input and answers with the declared reply. */
export type Router = <Key extends RouteKey>(
  key: Key,
  handle: (request: RequestTo<Key>, reply: FastifyReply) => Promise<Answer<Key>>,
) => void;

// An id that could not be ours becomes one that matches nothing, and so a plain 404.
const id = z.string().check(z.overwrite((given) => (/^[\w.-]{1,100}$/.test(given) ? given.toLowerCase() : "")));

function schemaOf(url: string, route: Route, status: number): FastifySchema {
  const params = [...url.matchAll(/:(\w+)/g)].map(([, name]) => [name, name === "id" ? id : z.string()]);
  const refusals = Object.entries({
    ...((route.body || route.query) && { 400: "Something is invalid; `errors` has a message for each field" }),
    ...(route.access !== "anyone" && { 401: "No session or token" }),
    ...(!["anyone", "staff"].includes(route.access) && {
      403: `For the ${route.access} role${route.access === "owner" ? "" : " and owners"} only`,
    }),
    ...(params.length > 0 && { 404: "Not found" }),
    ...route.refusals,
    default: "Any other refusal or failure",
  }).map(([code, description]) => [
    code,
    { description, content: { "application/problem+json": { schema: problem } } },
  ]);
  return {
    summary: route.summary,
    security: route.access === "anyone" ? [] : [{ session: [] }, { token: [] }],
    ...(params.length > 0 && { params: z.object(Object.fromEntries(params)) }),
    ...(route.accepts && { consumes: [...route.accepts] }),
    ...(route.produces && { produces: [route.produces] }),
    ...(route.body && { body: route.body }),
    ...(route.query && { querystring: route.query }),
    ...(route.headers && { headers: route.headers }),
    response: { [status]: route.reply ?? z.undefined(), ...Object.fromEntries(refusals) },
  };
}

export function createRouter(app: FastifyInstance): Router {
  app.addHook("onRoute", ({ url, config }) => {
    if (!config?.access) throw new Error(`${url} does not say who may use it. Declare it in src/api.`);
  });

  return (key, handle) => {
    const [method, url] = key.split(" ") as [HTTPMethods, string];
    const route: Route = api[key];
    const status = route.status ?? (route.reply ? 200 : 204);
    app.route({
      method,
      url,
      ...bodyOptions(route),
      config: { access: route.access },
      schema: schemaOf(url, route, status),
      async handler(request, reply) {
        const answer = await handle(request as RequestTo<typeof key>, reply.status(status));
        return route.reply ? answer : reply.send();
      },
    });
  };
}
