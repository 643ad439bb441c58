/** The address is encoded, so that a `?` or `&` in it cannot add a recipient or a body. */
export function replyHref(email: string, subject: string): string {
  return `mailto:${email.split("@").map(encodeURIComponent).join("@")}?subject=${encodeURIComponent(subject)}`;
}
