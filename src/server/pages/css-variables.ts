export interface Declaration {
  name: string;
  value: string;
}

const variableName = /--[\w-]+/g;
const reference = /var\((--[\w-]+)(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)(?=(.?))/g;
const everywhere = /^(:root,:host$|\*,)/;

/**
 * Gives a printer for the declarations of these rules. It writes out each variable that has one value everywhere, and
 * leaves out each that nothing reads. A variable that `usage` names is left alone, since a script may set or read it.
 */
export function withoutIdleVariables(
  rules: { selector: string; declarations: Declaration[] }[],
  usage: string,
): (declarations: Declaration[]) => string {
  const needed = new Set(usage.match(variableName));
  const named = new Set(needed);
  /** Each variable's value, or null if it varies. */
  const declared = new Map<string, string | null>();
  for (const { selector, declarations } of rules) {
    for (const { name, value } of declarations)
      declared.set(name, everywhere.test(selector) && !declared.has(name) ? value.trim() : null);
  }

  function constantOf(name: string, fallback?: string): string | undefined {
    const value = declared.get(name);
    if (value === null || named.has(name)) return;
    if (value === undefined || value === "initial") return fallback;
    const constant = writtenOut(value);
    // One that reads another is worked out where it is declared, and could differ where it is used.
    return constant.includes("var(") ? undefined : constant;
  }

  function writtenOut(value: string): string {
    return value.replace(reference, (_all, name: string, given: string | undefined, next: string) => {
      const fallback = given && writtenOut(given);
      const constant = constantOf(name, fallback);
      if (constant === undefined) return `var(${name}${fallback === undefined ? "" : `,${fallback}`})`;
      return /[\w#.-]/.test(next) ? `${constant} ` : constant;
    });
  }

  const isNeeded = ({ name }: Declaration): boolean => !name.startsWith("--") || needed.has(name);
  const all = rules.flatMap(({ declarations }) => declarations);
  const values = new Map<Declaration, string>();
  // A variable that turns out to be needed may need others.
  for (let known = -1; known < values.size; ) {
    known = values.size;
    for (const declaration of all.filter((one) => isNeeded(one) && !values.has(one))) {
      const value = writtenOut(declaration.value);
      values.set(declaration, value);
      for (const name of value.match(/(?<=var\()--[\w-]+/g) ?? []) needed.add(name);
    }
  }
  return (declarations) =>
    declarations.flatMap((one) => (values.has(one) ? `${one.name}:${values.get(one)}` : [])).join(";");
}
