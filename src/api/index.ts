import type * as z from "zod/mini";
import { articleRoutes } from "./articles";
import { contentRoutes } from "./content";
import { deskRoutes } from "./desk";
import { diagnosticsRoutes } from "./diagnostics";
import { downloadRoutes } from "./downloads";
import { formRoutes } from "./forms";
import { goingLiveRoutes } from "./going-live";
import { launchRoutes } from "./launch";
import { loginRoutes } from "./login";
import { meRoutes } from "./me";
import { meetingRoutes } from "./meetings";
import { outboxRoutes } from "./outbox";
import { pictureRoutes } from "./pictures";
import { recipientRoutes } from "./recipients";
import { resultRoutes } from "./results";
import { sectionRoutes } from "./sections";
import { startRoutes } from "./start";
import { teamRoutes } from "./team";
import { wordpressRoutes } from "./wordpress";
import { workingLeadRoutes } from "./working-leads";

/** Every route of the API, by its method and path. */
export const api = {
  ...formRoutes,
  ...loginRoutes,
  ...deskRoutes,
  ...workingLeadRoutes,
  ...resultRoutes,
  ...outboxRoutes,
  ...diagnosticsRoutes,
  ...meRoutes,
  ...meetingRoutes,
  ...teamRoutes,
  ...startRoutes,
  ...recipientRoutes,
  ...contentRoutes,
  ...launchRoutes,
  ...sectionRoutes,
  ...articleRoutes,
  ...pictureRoutes,
  ...downloadRoutes,
  ...wordpressRoutes,
  ...goingLiveRoutes,
};

type Api = typeof api;
export type RouteKey = keyof Api;
/** The paths that answer to a method. */
export type PathOf<Method extends string, Key = RouteKey> = Key extends `${Method} ${infer Path}` ? Path : never;

type Part = "body" | "query" | "reply";
/** A part of a route as the server holds it, once checked. */
export type Checked<Key extends RouteKey, Name extends Part> =
  Api[Key] extends Record<Name, infer Schema> ? z.output<Schema> : undefined;
/** The same, as a caller may write it. */
export type Written<Key extends RouteKey, Name extends Part> =
  Api[Key] extends Record<Name, infer Schema> ? z.input<Schema> : never;
export type ParamsOf<Key> = Key extends `${string}:${infer Name}/${infer Rest}`
  ? Record<Name, string> & ParamsOf<Rest>
  : Key extends `${string}:${infer Name}`
    ? Record<Name, string>
    : unknown;
