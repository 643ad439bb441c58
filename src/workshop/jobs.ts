/**
 * What the workshop can make. A job takes one value and gives one, each plain data that may hold Buffers.
 * Results are kept by input, so a job must depend on nothing else. Each loads its own libraries, and only when asked.
 */
export const jobs = {
  articleBody: async () => (await import("./read-text")).articleBody,
  articleFile: async () => (await import("./read-text")).articleFile,
  busyTimes: async () => (await import("./busy-times")).busyTimes,
  capabilityStatement: async () => (await import("./capability-statement/capability-statement")).capabilityStatement,
  icon: async () => (await import("./icons")).icon,
  logoImage: async () => (await import("./logo-image")).logoImage,
  mailBounce: async () => (await import("./mail/read-mail")).mailBounce,
  mailContent: async () => (await import("./mail/read-mail")).mailContent,
  preparePicture: async () => (await import("./prepare-picture")).preparePicture,
  prose: async () => (await import("./read-text")).prose,
  proposal: async () => (await import("./proposal")).proposal,
  shareImage: async () => (await import("./share-images")).shareImage,
  wordpressDocument: async () => (await import("./wordpress/document")).wordpressDocument,
  wordpressEntries: async () => (await import("./wordpress/entries")).wordpressEntries,
  wordpressArticle: async () => (await import("./wordpress/convert")).wordpressArticle,
  wordpressPage: async () => (await import("./wordpress/convert")).wordpressPage,
};

export type JobName = keyof typeof jobs;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
export type InputOf<Name extends JobName> = Parameters<Job<Name>>[0];
export type ResultOf<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;

/** The messages between the two processes. */
export type Order = { name: JobName; input: unknown };
export type Outcome = { result: object } | { error: Error };
