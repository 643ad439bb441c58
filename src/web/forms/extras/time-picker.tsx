import { type ReactElement, useEffect, useState } from "react";
import { limits } from "~/domain/limits";
import { namedTime } from "~/domain/named-time";
import { ChosenList } from "./chosen-list";
import type { PickerProps } from "./picker-props";

const floridaZones = ["America/New_York", "America/Chicago"];

function zoneName(timeZone: string): string {
  const parts = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longGeneric" }).formatToParts();
  return parts.find(({ type }) => type === "timeZoneName")?.value ?? timeZone;
}

export function TimePicker({ kept, onChange, offered }: PickerProps & { offered: string[] }): ReactElement {
  const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // The zone comes first, and then the times.
  const [keptZone, ...keptTimes] = kept.split(" ");
  const [timeZone, setTimeZone] = useState(keptZone || ownZone);
  const [chosen, setChosen] = useState(keptTimes);
  const withdrawn = chosen.filter((time) => !offered.includes(time));
  const [pickedDay, setPickedDay] = useState("");
  const [isFull, setIsFull] = useState(false);
  useEffect(
    () => onChange(chosen.length > 0 ? [timeZone, ...chosen].join(" ") : "", chosen.length),
    [chosen, timeZone],
  );

  const dayOf = (time: string): string =>
    new Date(time).toLocaleDateString("en-US", { timeZone, weekday: "short", month: "short", day: "numeric" });
  const days = [...new Set(offered.map(dayOf))];
  const day = days.includes(pickedDay) ? pickedDay : days[0];
  const zones = new Map([...floridaZones, ownZone, timeZone].map((zone) => [zoneName(zone), zone]));

  function toggle(time: string): void {
    const next = chosen.includes(time) ? chosen.filter((other) => other !== time) : [...chosen, time].sort();
    setIsFull(next.length > limits.preferredTimes);
    if (next.length <= limits.preferredTimes) setChosen(next);
  }

  return (
    <>
      {days.length === 0 && <p>Every time is taken. Send the form, and we will suggest one.</p>}
      <div hidden={days.length === 0} className="grid grid-cols-1 gap-3 min-[23rem]:grid-cols-2">
        <div>
          <label htmlFor="meeting-day" className="field-label">
            Day
          </label>
          <select
            id="meeting-day"
            value={day}
            onChange={({ target }) => setPickedDay(target.value)}
            className="control pl-2"
          >
            {days.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </div>
        <div>
          <label htmlFor="meeting-zone" className="field-label">
            Time zone
          </label>
          <select
            id="meeting-zone"
            value={timeZone}
            onChange={({ target }) => setTimeZone(target.value)}
            className="control pl-2"
          >
            {[...zones].map(([name, zone]) => (
              <option key={name} value={zone}>
                {name}
              </option>
            ))}
          </select>
        </div>
      </div>
      <fieldset
        aria-label={`Times, in ${zoneName(timeZone)}`}
        className="grid min-w-0 grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-2"
      >
        {offered
          .filter((time) => dayOf(time) === day)
          .map((time) => (
            <button
              key={time}
              type="button"
              aria-pressed={chosen.includes(time)}
              onClick={() => toggle(time)}
              className="min-h-11 rounded-md border border-edge bg-white font-semibold tabular-nums hover:border-ink aria-pressed:border-ink aria-pressed:bg-ink aria-pressed:text-white"
            >
              {new Date(time).toLocaleTimeString("en-US", { timeZone, timeStyle: "short" })}
            </button>
          ))}
      </fieldset>
      {withdrawn.length > 0 && (
        <p id="times-withdrawn" role="alert" className="font-medium text-danger">
          We no longer offer {withdrawn.map((time) => namedTime(time, timeZone)).join(" or ")}. Please remove{" "}
          {withdrawn.length > 1 ? "them" : "it"}, and mark another time.
        </p>
      )}
      {isFull && (
        <p role="alert" className="font-medium text-danger">
          You have marked {limits.preferredTimes}. Remove one to mark another.
        </p>
      )}
      <ChosenList
        label="Times you have marked"
        items={chosen.map((time) => namedTime(time, timeZone))}
        onRemove={(index) => toggle(String(chosen[index]))}
      />
    </>
  );
}
