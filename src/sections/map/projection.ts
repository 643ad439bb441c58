export const mapSize = { width: 800, height: 680 };

const west = -88.6;
const north = 31.65;
const pixelsPerDegree = 89;
/** A degree of longitude is this much shorter than one of latitude, halfway down Florida. */
const narrowing = Math.cos((28 * Math.PI) / 180);

export function project(longitude: number, latitude: number): [x: number, y: number] {
  const x = (longitude - west) * pixelsPerDegree * narrowing;
  const y = (north - latitude) * pixelsPerDegree;
  return [Math.round(x * 2) / 2, Math.round(y * 2) / 2];
}
