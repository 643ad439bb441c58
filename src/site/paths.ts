/** What the server makes itself. */
export const ownPaths = {
  admin: "/admin",
  newsletterConfirm: "/newsletter/confirm",
  newsletterUnsubscribe: "/newsletter/unsubscribe",
  printableQuoteForm: "/forms/penetration-testing-quote-request.html",
  capabilityDocument: "/downloads/capability-statement.docx",
  floridaMap: "/art/florida.svg",
  feed: "/feed.xml",
  favicon: "/favicon.svg",
  touchIcon: "/apple-touch-icon.png",
  logo: "/logo.png",
  mailLogo: "/mail-logo.png",
  tabIcon: "/favicon.ico",
} as const;

/** The pages among these are named by their shipped addresses. `site.links` says where each is today. */
export const paths = {
  home: "/",
  about: "/about",
  contact: "/contact",
  services: "/services",
  industries: "/industries",
  caseStudies: "/case-studies",
  blog: "/blog",
  privacy: "/privacy",
  ...ownPaths,
} as const;

export function servicePath(slug: string): string {
  return `${paths.services}/${slug}`;
}

export const shareImageSize = { width: 1200, height: 630 } as const;

export function shareImagePath(pagePath: string): string {
  return `/share${pagePath === paths.home ? "/home" : pagePath}.png`;
}

/** Where a lead opens on the desk. Notification mail links here. */
export function leadDeskPath(leadId: string): string {
  return `${paths.admin}?lead=${leadId}`;
}
