import swagger from "@fastify/swagger";
import { Validator } from "@seriousme/openapi-schema-validator";
import Fastify from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { expect, onTestFinished, test } from "vitest";
import { api } from "~/api";
import type { Route } from "~/api/route";
import { releasedPaths } from "~/domain/forms/released";
import { limits } from "~/domain/limits";
import { sessionCookie } from "~/server/auth/caller";
import { createRouter } from "~/server/http/router";
import { version } from "../../package.json";
import { freshStorage } from "../support/databases";
import { documentSources } from "../support/sites";
import { startAppWith } from "../support/test-app";

const openapi = {
  openapi: "3.1.0",
  info: { title: "Breakwater API", version },
  components: {
    securitySchemes: {
      session: { type: "apiKey", in: "cookie", name: sessionCookie },
      token: { type: "http", scheme: "bearer" },
    },
  },
};

/** `documented` states a field's type by hand, beside the generator's own list of types. This makes one of the two. */
function withOneType({ anyOf, ...schema }) {
  const allowsNull = anyOf.some(({ type }) => type === "null");
  const type = [...new Set([schema.type, allowsNull ? "null" : []].flat())];
  return { ...schema, type: type.length > 1 ? type : type[0] };
}

/** Also drops the input form that the generator writes of every named schema, used or not. */
function tidied(document) {
  const text = JSON.stringify(document, (name, value) =>
    name.endsWith("Input") ? undefined : value?.anyOf && value.type ? withOneType(value) : value,
  );
  return JSON.parse(text);
}

function schemaOf({ type, label, required, choices, rules }) {
  const text = (maxLength) => ({ type: "string", ...(required && { minLength: rules?.least ?? 1 }), maxLength });
  const choice = { type: "string", enum: choices?.map(({ id }) => id) };
  const schema = {
    text: text(limits.nameLength),
    paragraph: text(limits.textLength),
    phone: text(limits.phoneLength),
    email: { type: "string", format: "idn-email", maxLength: limits.emailLength },
    number: { type: "integer", minimum: 0, maximum: rules?.most },
    choice,
    choices: { type: "array", items: choice, minItems: 1, maxItems: limits.choices },
  }[type];
  return { ...schema, type: required ? schema.type : [schema.type, "null"], description: label };
}

/** A form's document checks its answers, so the two shipped forms' fields are described from theirs. */
function describeAnswers(document) {
  for (const [slug, path] of Object.entries(releasedPaths)) {
    const { questions } = documentSources[`form.${slug}`];
    const fields = Object.fromEntries(questions.map((question) => [question.id, schemaOf(question)]));
    for (const { schema } of Object.values(document.paths[path].post.requestBody.content)) {
      schema.description = "The fields of the form as shipped. Its owner can change the questions and choices.";
      schema.properties = { ...fields, ...schema.properties };
      schema.required = [...questions.filter(({ required }) => required).map(({ id }) => id), "captchaToken"];
    }
  }
}

/** The generator knows only the body that a handler is given, and not the parts that it arrives in. */
function describeParts(document) {
  const file = { type: "string", contentMediaType: "application/octet-stream" };
  for (const [key, { bodyPart, files }] of Object.entries<Route>(api)) {
    if (!bodyPart && !files) continue;
    const [method, path] = key.replace(/:(\w+)/g, "{$1}").split(" ");
    const form = document.paths[path][method.toLowerCase()].requestBody.content["multipart/form-data"];
    const { schema } = form;
    if (bodyPart) {
      const properties = { [bodyPart.name]: schema, files: { type: "array", items: file } };
      form.schema = { type: "object", description: "The files come last", properties, required: [bodyPart.name] };
      form.encoding = { [bodyPart.name]: { contentType: "application/json" } };
    } else {
      schema.properties.file = file;
      schema.required = [...(schema.required ?? []), "file"];
    }
  }
}

test("docs/openapi.json describes the routes that are really registered; `npm run openapi` rewrites it", async () => {
  const storage = await freshStorage();
  onTestFinished(storage.remove);
  const registered = [];
  const { app } = await startAppWith(storage.env, undefined, (app) => {
    app.addHook("onRoute", ({ method, url }) => {
      if (method !== "HEAD" && /^\/(api|healthz|statusz)/.test(url)) registered.push(`${method} ${url}`);
    });
    return app.register(swagger, {
      openapi,
      transform: (route) =>
        route.route.config?.access ? jsonSchemaTransform(route) : { ...route, schema: { hide: true } },
      transformObject: jsonSchemaTransformObject,
    });
  });
  const document = tidied(app.swagger());
  // They come in the order in which their modules were loaded, which depends on the tests that ran before.
  const named = Object.entries(document.components.schemas);
  document.components.schemas = Object.fromEntries(named.sort(([a], [b]) => (a < b ? -1 : 1)));
  describeAnswers(document);
  describeParts(document);
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  await expect(`${JSON.stringify(document, null, 2)}\n`).toMatchFileSnapshot("../../docs/openapi.json");

  const described = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`),
  );
  expect(described.sort()).toEqual(registered.sort());
  expect(Object.keys(api).sort()).toEqual(registered);
  expect(JSON.stringify(document)).not.toMatch(/schemas\/\w+Input/);

  const { schema } = document.paths["/api/pentest-quote"].post.requestBody.content["application/json"];
  expect(schema.required).toEqual([
    "companyName",
    "industry",
    "contactName",
    "contactEmail",
    "contactPhone",
    "networkSize",
    "externalIPCount",
    "internalIPCount",
    "compliance",
    "captchaToken",
  ]);
  expect(schema.properties).toMatchObject({
    companyName: { type: "string", minLength: 1, maxLength: 200 },
    contactTitle: { type: ["string", "null"], maxLength: 200 },
    externalIPCount: { type: "integer", minimum: 0, maximum: 16_777_216 },
    compliance: { minItems: 1, items: { enum: expect.arrayContaining(["iso27001"]) } },
  });
  expect(schema.properties.contactTitle).not.toHaveProperty("anyOf");

  const partsOf = (path) =>
    Object.keys(document.paths[path].post.requestBody.content["multipart/form-data"].schema.properties);
  expect(["/api/contact", "/api/admin/pictures"].map(partsOf)).toEqual([
    ["lead", "files"],
    ["alt", "file"],
  ]);
  const untypedJson = described.filter((key) => {
    const [method, path] = key.replace(/:(\w+)/g, "{$1}").split(" ");
    const reply = document.paths[path][method.toLowerCase()].responses[200]?.content?.["application/json"];
    return reply && Object.keys(reply.schema).length === 0;
  });
  expect(untypedJson).toEqual(["GET /api/captcha/challenge"]);
});

test("a route that does not say who may use it does not start", () => {
  const app = Fastify();
  createRouter(app);
  expect(() => app.get("/api/admin/forgotten", () => "leads")).toThrow("does not say who may use it");
});
