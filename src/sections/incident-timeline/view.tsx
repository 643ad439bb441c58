import type { ReactElement } from "react";
import type { Props } from "../section";
import type { Actor } from "./fields";

/** For each actor: its row, the line that drops to it from the time axis, and its color. */
const lanes: Record<Actor, { row: string; drop: string; color: string }> = {
  intruder: { row: "lg:row-start-2", drop: "lg:row-end-2", color: "text-danger" },
  analyst: { row: "lg:row-start-3", drop: "lg:row-end-3", color: "text-link" },
  client: { row: "lg:row-start-4", drop: "lg:row-end-4", color: "text-ink" },
};

/** One lane for each actor on wide screens, and a single line down the page on small ones. */
export function View({ example }: Props<"incident-timeline">): ReactElement {
  return (
    <div className="lg:grid lg:grid-cols-[7rem_1fr] lg:grid-rows-[auto_repeat(3,1fr)] lg:gap-y-1.5">
      {(Object.keys(lanes) as Actor[]).map((actor) => (
        <p
          key={actor}
          aria-hidden="true"
          className={`col-span-2 col-start-1 flex items-center rounded-md bg-paper pl-4 text-sm font-bold max-lg:hidden ${lanes[actor].row} ${lanes[actor].color}`}
        >
          {example.actors[actor]}
        </p>
      ))}
      <ol className="col-start-2 row-span-4 row-start-1 auto-cols-fr grid-flow-col grid-rows-subgrid lg:grid">
        {example.events.map(({ time, actor, title, description, turningPoint }) => (
          <li
            key={time}
            className="relative row-span-4 grid-rows-subgrid text-sm max-lg:ml-1.5 max-lg:border-l-2 max-lg:border-line max-lg:pb-5 max-lg:pl-5 max-lg:last:border-transparent max-lg:last:pb-0 lg:grid"
          >
            <p className="col-start-1 row-start-1 mb-2.5 leading-none font-bold lg:mb-3 lg:border-b-2 lg:border-strong lg:pb-4 lg:text-base lg:leading-none">
              {time} <span className={`ml-1.5 lg:sr-only ${lanes[actor].color}`}>{example.actors[actor]}</span>
            </p>
            <span
              className={`col-start-1 row-start-1 border-edge max-lg:absolute max-lg:top-0 max-lg:-left-px lg:relative lg:mt-8.25 lg:-mb-3.5 lg:ml-5 lg:border-l ${lanes[actor].drop}`}
            >
              <span
                className={`absolute -left-1.75 size-3.5 rounded-full ring-4 ring-white lg:-top-1.75 ${turningPoint ? "bg-signal" : `bg-current ${lanes[actor].color}`}`}
              />
            </span>
            <div
              className={`col-start-1 rounded-md border p-3 lg:my-2 lg:mr-2 ${lanes[actor].row} ${turningPoint ? "border-signal bg-signal" : "border-line bg-white"}`}
            >
              <h4 className="text-small">{title}</h4>
              <p className={turningPoint ? undefined : "text-muted"}>{description}</p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
