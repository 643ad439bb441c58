// The busy times of an iCalendar feed (RFC 5545). Nothing else of an event leaves this file.
import ICAL from "ical.js";
import { findIana } from "windows-iana";
import { instantIn, isTimeZone } from "~/domain/calendar";
import type { Span } from "~/domain/meeting-times";

const dayMs = 86_400_000;
/** Enough for a daily event since 1900, and for an hourly one in the months that are read. */
const most = { steps: 50_000, repeats: 3000, spans: 20_000 };

interface Feed {
  file: Uint8Array;
  /** For all-day events, and times that name no known zone. */
  timeZone: string;
  from: number;
  to: number;
}

type Component = InstanceType<typeof ICAL.Component>;
type Property = InstanceType<typeof ICAL.Property>;
type Time = InstanceType<typeof ICAL.Time>;
/** The instant of a time, read in the zone that this property names. */
type Clock = (time: Time, property: Property) => number;

/** Each is parsed alone, so that one that is broken costs no other. It is then undefined. */
function componentsIn(text: string, name: string): (Component | undefined)[] {
  return (text.match(new RegExp(`^BEGIN:${name}\\s[^]*?^END:${name}`, "gim")) ?? []).map((part) => {
    try {
      return new ICAL.Component(ICAL.parse(part));
    } catch {
      return undefined;
    }
  });
}

function clockOf(text: string, usualZone: string): Clock {
  const described = componentsIn(text, "VTIMEZONE");
  const readers = new Map<string, (time: Time) => number>();
  function readerOf(name: string): (time: Time) => number {
    const component = described.find((zone) => zone?.getFirstPropertyValue("tzid") === name);
    if (component?.getAllSubcomponents().length) {
      const zone = new ICAL.Timezone(component);
      return (time) => (time.toUnixTime() - zone.utcOffset(time)) * 1000;
    }
    const zone = findIana(name, "001")[0] ?? (name && isTimeZone(name) ? name : usualZone);
    return (time) => Date.parse(instantIn(zone, ...(time.toString().split("T") as [string, string?])));
  }
  return (time, property) => {
    if (time.zone === ICAL.Timezone.utcTimezone) return time.toUnixTime() * 1000;
    const name = time.isDate ? "" : String(property.getParameter("tzid") ?? "");
    const read = readers.get(name) ?? readerOf(name);
    readers.set(name, read);
    return read(time);
  };
}

/** A rule's times between two instants, give or take a day for their zone. */
function repeats(rule: InstanceType<typeof ICAL.Recur>, first: Time, from: number, to: number): Time[] {
  const iterator = rule.iterator(first);
  const isPast = (): boolean => iterator.last.toUnixTime() * 1000 > to + dayMs;
  const fitsRule = iterator.check_contracting_rules.bind(iterator);
  let steps = 0;
  // ical.js asks this of every candidate, and would search for ever for a February 30.
  iterator.check_contracting_rules = (): boolean => {
    if (++steps > most.steps) throw new Error("It repeats too often.");
    return isPast() || fitsRule();
  };
  const times: Time[] = [];
  for (let time = iterator.next(); time && !isPast(); time = iterator.next())
    if (time.toUnixTime() * 1000 > from - dayMs && times.push(time.clone()) > most.repeats)
      throw new Error("It repeats too often.");
  return times;
}

function isBusy(event: Component): boolean {
  const word = (name: string): string => String(event.getFirstPropertyValue(name)).toUpperCase();
  return word("transp") !== "TRANSPARENT" && word("status") !== "CANCELLED";
}

function timeOf(event: Component, name: string, clock: Clock): number {
  const property = event.getFirstProperty(name) as Property;
  return clock(property.getFirstValue() as Time, property);
}

function lengthOf(event: Component, clock: Clock): number {
  return event.hasProperty("dtend")
    ? timeOf(event, "dtend", clock) - timeOf(event, "dtstart", clock)
    : new ICAL.Event(event).duration.toSeconds() * 1000;
}

/** Every occurrence near the feed's period, but for those that the event itself leaves out. */
function occurrences(event: Component, clock: Clock, { from, to }: Feed): Span[] {
  const start = event.getFirstProperty("dtstart") as Property;
  const first = start.getFirstValue() as Time;
  const length = lengthOf(event, clock);
  const listed = (name: string): [Time | InstanceType<typeof ICAL.Period>, Property][] =>
    event.getAllProperties(name).flatMap((list) => list.getValues().map((value): [Time, Property] => [value, list]));

  const times = [[first, start], ...listed("rdate")] as ReturnType<typeof listed>;
  for (const property of event.getAllProperties("rrule")) {
    const rule = property.getFirstValue() as InstanceType<typeof ICAL.Recur>;
    // ical.js would compare the end, which is in UTC, with the time on the wall.
    const { until } = rule;
    rule.until = null;
    const last = Math.min(to, until ? clock(until, start) + (until.isDate ? dayMs - 1 : 0) : to);
    if (last < from - length) continue;
    for (const time of repeats(rule, first, from - length, last))
      if (clock(time, start) <= last) times.push([time, start]);
  }

  const leftOut = new Set(
    (listed("exdate") as [Time, Property][]).map(([time, list]) => (time.isDate ? `${time}` : clock(time, list))),
  );
  return times.flatMap(([time, property]): Span[] => {
    if (time instanceof ICAL.Period) return [[clock(time.start, property), clock(time.getEnd(), property)]];
    const at = clock(time, property);
    if (leftOut.has(at) || leftOut.has(`${time}`.slice(0, 10))) return [];
    if (!time.isDate) return [[at, at + length]];
    // Not every day has 24 hours.
    return [[at, clock(time.clone().adjust(Math.max(1, Math.round(length / dayMs)), 0, 0, 0), property)]];
  });
}

/** `changes` are the occurrences of its series that were moved or cancelled. Each is an event of its own. */
function spansOf(event: Component, changes: Component[], clock: Clock, feed: Feed): Span[] {
  const changed = changes
    .map((change) => ({ change, was: timeOf(change, "recurrence-id", clock) }))
    .sort((a, b) => b.was - a.was);
  const lasting = changed.filter(({ change }) => new ICAL.Event(change).modifiesFuture());
  if (!isBusy(event) && lasting.length === 0) return [];
  return occurrences(event, clock, feed).flatMap(([start, end]): Span[] => {
    if (changed.some(({ was }) => was === start)) return [];
    const since = lasting.find(({ was }) => was < start);
    if (!isBusy(since?.change ?? event)) return [];
    if (!since) return [[start, end]];
    const moved = start + timeOf(since.change, "dtstart", clock) - since.was;
    return [[moved, moved + lengthOf(since.change, clock)]];
  });
}

export function busyTimes(feed: Feed): { busy: Span[]; unreadEvents: number } | { problem: string } {
  const text = new TextDecoder().decode(feed.file);
  if (!/^\s*BEGIN:VCALENDAR/i.test(text))
    return { problem: "That address gives no calendar. Use the link that ends in .ics, not the one for a web page." };
  if (!/^END:VCALENDAR/im.test(text)) return { problem: "It arrived cut short." };
  const clock = clockOf(text, feed.timeZone);
  const parts = componentsIn(text, "VEVENT");
  const events = parts.filter((event) => event !== undefined);
  const changes = new Map<unknown, Component[]>();
  for (const change of events.filter((event) => event.hasProperty("recurrence-id"))) {
    const uid = change.getFirstPropertyValue("uid");
    changes.set(uid, [...(changes.get(uid) ?? []), change]);
  }

  const busy: Span[] = [];
  let unreadEvents = parts.length - events.length;
  for (const event of events) {
    const own = event.hasProperty("recurrence-id") ? [] : changes.get(event.getFirstPropertyValue("uid"));
    try {
      const spans = spansOf(event, own ?? [], clock, feed);
      busy.push(...spans.filter(([start, end]) => start < end && end > feed.from && start < feed.to));
    } catch {
      unreadEvents++;
    }
    if (busy.length > most.spans) return { problem: "It has too many events in the coming months." };
  }
  return { busy: [...new Map(busy.map((span) => [`${span}`, span])).values()], unreadEvents };
}
