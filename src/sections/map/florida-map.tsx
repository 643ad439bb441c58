import type { ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Company } from "~/site/company";
import { color } from "~/web/art/kit/paint";
import florida from "./florida.json";
import { mapSize, project } from "./projection";

const cities = [
  { name: "Pensacola", at: project(-87.22, 30.42), label: [-8, 40], anchor: "middle" },
  { name: "Tallahassee", at: project(-84.28, 30.44), label: [18, -33], anchor: "middle" },
  { name: "Jacksonville", at: project(-81.66, 30.33), label: [32, 5], anchor: "start" },
  { name: "Orlando", at: project(-81.38, 28.54), label: [78, 5], anchor: "start" },
  { name: "Fort Myers", at: project(-81.87, 26.64), label: [-46, 18], anchor: "end" },
  { name: "Miami", at: project(-80.19, 25.76), label: [18, 5], anchor: "start" },
  { name: "Key West", at: project(-81.78, 24.56), label: [14, 24], anchor: "start" },
] as const;
const meridians = [-88, -86, -84, -82, -80];
const parallels = [25, 27, 29, 31];

type Spot = readonly [x: number, y: number];

function Graticule(): ReactElement {
  const lines = [
    ...meridians.map((degree) => `M${project(degree, 0)[0]} 0v${mapSize.height}`),
    ...parallels.map((degree) => `M0 ${project(0, degree)[1]}h${mapSize.width}`),
  ];
  return (
    <g fill={color.sky} fillOpacity={0.6} fontSize={11}>
      <path d={lines.join("")} stroke={color.sky} strokeOpacity={0.13} />
      {meridians.map((degree) => (
        <text key={degree} x={project(degree, 0)[0] + 6} y={20}>{`${-degree}°W`}</text>
      ))}
      {parallels.map((degree) => (
        <text key={degree} x={mapSize.width - 10} y={project(0, degree)[1] - 6} textAnchor="end">{`${degree}°N`}</text>
      ))}
    </g>
  );
}

/** A line from the office, bowed upward like a flight path. */
function arcTo([officeX, officeY]: Spot, [x, y]: Spot): string {
  const rise = Math.abs(x - officeX) * 0.22;
  return `M${officeX} ${officeY}Q${(officeX + x) / 2} ${(officeY + y) / 2 - rise} ${x} ${y}`;
}

function FloridaMap({ company }: { company: Company }): ReactElement {
  const [officeX, officeY] = project(company.position.longitude, company.position.latitude);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${mapSize.width} ${mapSize.height}`}
      fontFamily="Helvetica, Arial, sans-serif"
      strokeLinejoin="round"
    >
      <title>Florida</title>
      <desc>{`${florida.credit} ${florida.license}`}</desc>
      <defs>
        <path id="land" d={florida.outline} />
      </defs>
      <Graticule />
      {[56, 28].map((width) => (
        <use key={width} href="#land" fill="none" stroke={color.sky} strokeWidth={width} opacity={0.045} />
      ))}
      <use href="#land" y={9} fill={color.shade} stroke={color.mid} />
      <use href="#land" fill={color.roof} stroke={color.sky} strokeWidth={1.3} />
      <path d={florida.counties} fill="none" stroke={color.sky} strokeOpacity={0.35} strokeWidth={0.8} />
      <path
        d={cities.map(({ at }) => arcTo([officeX, officeY], at)).join("")}
        fill="none"
        stroke={color.amber}
        strokeWidth={1.5}
        strokeDasharray="5 4"
      />
      {cities.map(({ name, at: [x, y], label: [dx, dy], anchor }) => (
        <g key={name} fill={color.white}>
          <circle cx={x} cy={y} r={5} stroke={color.ink} strokeWidth={2} />
          <text x={x + dx} y={y + dy} textAnchor={anchor} fontSize={19}>
            {name}
          </text>
        </g>
      ))}
      <g fill={color.amber} transform={`translate(${officeX} ${officeY})`}>
        <circle r={34} opacity={0.14} />
        <circle r={21} opacity={0.25} />
        <circle r={10} stroke={color.ink} strokeWidth={3} />
        <text x={-46} y={9} textAnchor="end" fontSize={29} fontWeight={700}>
          {company.address.city}
        </text>
      </g>
    </svg>
  );
}

/** A standalone SVG document, drawn for a dark ground, with the office at the company's position. */
export function renderFloridaMap(company: Company): string {
  return renderToStaticMarkup(<FloridaMap company={company} />);
}
