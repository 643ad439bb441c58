import * as z from "zod/mini";
import { expected, group, labelled, line, shownAs } from "../fields";

const amount = shownAs("line", line.check(z.regex(/^\d{1,3}(\.\d{1,2})?$/, expected("a number such as 12"))));

/** What the firm says of itself on more than one page, where each is written as `{company.figures.years}`. */
export const figures = group({
  years: labelled("Years in business", amount),
  supportHours: labelled("When support is staffed", line),
  responseMinutes: labelled("Minutes to respond to a critical incident", amount),
  itSavings: labelled("Percent saved on IT, at most", amount),
  testPrice: labelled("A test's price, as a percent of other providers'", amount),
  fewerAttacks: labelled("Percent fewer successful attacks", amount),
  malwareStopped: labelled("Percent of malware prevented", amount),
});
export type Figures = z.infer<typeof figures>;
