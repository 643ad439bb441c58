// `npm run bench`, or some parts of it: `npm run bench -- load desk`. See docs/performance.md.

import { cpus } from "node:os";
import { benchBulk } from "./bulk";
import { benchDesk } from "./desk";
import { benchEditing } from "./editing";
import { benchForms } from "./forms";
import { benchLoad } from "./load";
import { benchPages } from "./pages";
import { benchPictures } from "./pictures";
import { benchUploads } from "./uploads";
import { benchWordPress } from "./wordpress";

const parts = {
  pages: benchPages,
  forms: benchForms,
  load: benchLoad,
  desk: benchDesk,
  bulk: benchBulk,
  editing: benchEditing,
  pictures: benchPictures,
  uploads: benchUploads,
  wordpress: benchWordPress,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!chosen.every((name) => name in parts)) throw new Error(`The parts are: ${Object.keys(parts).join(", ")}.`);

const rows = [];
for (const name of chosen) {
  console.error(`Measuring ${name}...`);
  rows.push(...(await parts[name]()));
}
console.log(`\n${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| What | Target | Measured | Met |\n|---|---|---|---|");
for (const { what, target, measured, met } of rows)
  console.log(`| ${what} | ${target} | ${measured} | ${met ? "yes" : "no"} |`);
process.exit();
