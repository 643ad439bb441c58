export function numeral(count: number): string {
  return count.toLocaleString("en-US");
}

export function counted(count: number, noun: string): string {
  return `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function byteSize(bytes: number): string {
  return bytes < 1024 * 1024 ? `${Math.ceil(bytes / 1024)} kB` : `${Number((bytes / 1024 / 1024).toFixed(1))} MB`;
}

export function dollars(amount: number): string {
  return `$${amount.toLocaleString("en-US", { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2 })}`;
}

/** "$4,000 + $1,500 a month", or whichever of the two there is. */
export function worth({ value, monthlyValue }: Record<"value" | "monthlyValue", number | null>): string {
  return [value && dollars(value), monthlyValue && `${dollars(monthlyValue)} a month`].filter(Boolean).join(" + ");
}

/** Sums of cents pick up binary dust. */
export function toCents(amount: number): number {
  return Number(amount.toFixed(2));
}
