// `npm run bench`, or some parts of it: `npm run bench -- load desk`. See docs/performance.md.

import { cpus } from "node:os";
import { benchBesideWordPress } from "./beside-wordpress";
import { benchBulk } from "./bulk";
import { hasWordPress } from "./debian-wordpress";
import { benchDesk } from "./desk";
import { benchEditing } from "./editing";
import { benchForms } from "./forms";
import { benchLoad } from "./load";
import { benchPages } from "./pages";
import { benchPanel } from "./panel";
import { benchPictures } from "./pictures";
import { benchUploads } from "./uploads";
import { benchWordPress } from "./wordpress";

const parts = {
  pages: benchPages,
  forms: benchForms,
  panel: benchPanel,
  load: benchLoad,
  desk: benchDesk,
  bulk: benchBulk,
  editing: benchEditing,
  pictures: benchPictures,
  uploads: benchUploads,
  wordpress: benchWordPress,
  beside: benchBesideWordPress,
};
const asked = process.argv.slice(2);
if (!asked.every((name) => name in parts)) throw new Error(`The parts are: ${Object.keys(parts).join(", ")}.`);
if (asked.length === 0 && !hasWordPress) console.error("Skipped: beside, which needs Debian's WordPress.");
const chosen = asked.length > 0 ? asked : Object.keys(parts).filter((name) => name !== "beside" || hasWordPress);

console.log(`\n${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| What | Target | Measured | Met |\n|---|---|---|---|");
for (const name of chosen) {
  console.error(`Measuring ${name}...`);
  try {
    for (const { what, target, measured, met } of await parts[name]())
      console.log(`| ${what} | ${target} | ${measured} | ${met ? "yes" : "no"} |`);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
process.exit();
