/** The steps of a new owner's guided start, in order. */
export const startSteps = ["account", "details", "look", "services", "samples", "import", "mail", "test"] as const;
export type StartStep = (typeof startSteps)[number];
