// Usage: npx tsx scripts/trace-florida.ts
// Writes the outline and county lines of the contact page's map. Run it again after changing the map's projection.
import { readFileSync, writeFileSync } from "node:fs";
import { merge, mesh } from "topojson-client";
import type { GeometryCollection, MultiPolygon, Polygon, Topology } from "topojson-specification";
import { project } from "../src/sections/map/projection";

const floridaCode = "12";
const shortestStep = 2.5;

/** Path data that leaves out each point too close to the one before it to be seen. */
function trace(positions: number[][]): string {
  const points = positions.map(([longitude = 0, latitude = 0]) => project(longitude, latitude));
  const steps: string[] = [];
  let [lastX, lastY] = points[0] ?? [0, 0];
  const start = `M${lastX} ${lastY}l`;
  for (const [index, [x, y]] of points.entries()) {
    if (index < points.length - 1 && Math.hypot(x - lastX, y - lastY) < shortestStep) continue;
    steps.push(`${x - lastX} ${y - lastY}`);
    [lastX, lastY] = [x, y];
  }
  return start + steps.join(" ").replaceAll(" -", "-");
}

const atlas: Topology<{ counties: GeometryCollection }> = JSON.parse(
  readFileSync("node_modules/us-atlas/counties-10m.json", "utf8"),
);
const geometries = atlas.objects.counties.geometries.filter(({ id }) => String(id).startsWith(floridaCode));
const land = merge(atlas, geometries as (Polygon | MultiPolygon)[]);
const borders = mesh(atlas, { type: "GeometryCollection", geometries }, (one, other) => one !== other);

const florida = {
  credit: "U.S. Census Bureau cartographic boundaries, from us-atlas.",
  license: readFileSync("node_modules/us-atlas/LICENSE", "utf8").replace(/\s+/g, " ").trim(),
  outline: land.coordinates.map(([shore = []]) => `${trace(shore)}z`).join(""),
  counties: borders.coordinates.map(trace).join(""),
};
writeFileSync("src/sections/map/florida.json", `${JSON.stringify(florida, null, 2)}\n`);
