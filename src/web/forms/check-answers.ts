import { standardSchemaResolver } from "@hookform/resolvers/standard-schema";
import type { Resolver } from "react-hook-form";
import type { contactSchema, quoteSchema, urgentSchema } from "~/domain/leads/schemas";
import type { Field, FormValues } from "./fields";

export type LeadSchema = typeof contactSchema | typeof urgentSchema | typeof quoteSchema;

/** A slip that the API accepts, but that a visitor who is still here can put right. */
function slipIn(field: Field, value: string | string[] = ""): string | undefined {
  if (field.kind === "phone" && /^\P{Nd}+$/u.test(String(value).trim())) {
    return `Please enter a phone number with digits${field.need ? ", or leave this blank" : ""}.`;
  }
  // Both can be ticked before the scripts arrive.
  if (field.kind === "many" && field.exclusive && value.length > 1 && value.includes(field.exclusive)) {
    return "Please select either None or the options that apply.";
  }
}

/** The server's own checks, and then the slips. A follow-up field that is out of sight counts as blank. */
export function checkAnswers(schema: LeadSchema, fields: Field[]): Resolver<FormValues> {
  const bySchema = standardSchemaResolver(schema as never) as Resolver<FormValues>;
  return async (typed, ...rest) => {
    const values = { ...typed };
    const slips: Record<string, { type: string; message: string }> = {};
    for (const field of fields) {
      if (field.follows && !values[field.follows.name]?.includes(field.follows.option)) values[field.name] = "";
      const message = slipIn(field, values[field.name]);
      if (message) slips[field.name] = { type: "slip", message };
    }
    const result = await bySchema(values, ...rest);
    return Object.keys(slips).length > 0 ? { values: {}, errors: { ...slips, ...result.errors } } : result;
  };
}
