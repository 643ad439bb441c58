/** A refusal that the caller can act on. It is sent as an RFC 9457 problem document. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    /** One sentence for a person. */
    readonly detail: string,
    readonly extra: { errors?: Record<string, string>; retryAfterSeconds?: number } = {},
  ) {
    super(detail);
  }
}

/** A message for each field that needs one. */
export function invalidFields(errors: Record<string, string>): Problem {
  const [first = "", ...others] = Object.values(errors);
  const detail = others.length === 0 ? first : `Please correct these fields: ${Object.keys(errors).join(", ")}.`;
  return new Problem(400, detail, { errors });
}

/** A refusal that a form shows at one of its fields. */
export function fieldProblem(status: number, field: string, detail: string): Problem {
  return new Problem(status, detail, { errors: { [field]: detail } });
}
