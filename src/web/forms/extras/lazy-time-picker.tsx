import { type ReactElement, useEffect, useState } from "react";
import type { PickerProps } from "./picker-props";

type Loaded = typeof import("./time-picker");

function load(): Promise<Loaded> {
  return import("./time-picker").catch((error) => {
    // Chromium never asks again for an address that failed, but its error names it.
    const address = /http\S+\.js/.exec(String(error))?.[0];
    if (!address) throw error;
    return import(/* @vite-ignore */ `${address}?${Date.now()}`);
  });
}

/** The calendar is too heavy to come with every form, so it is fetched when its fold is opened. */
export function LazyTimePicker(props: PickerProps): ReactElement {
  const [loaded, setLoaded] = useState<Loaded | "failed">();
  useEffect(() => {
    if (!loaded) load().then(setLoaded, () => setLoaded("failed"));
  }, [loaded]);

  if (!loaded) return <p>Loading...</p>;
  if (loaded !== "failed") return <loaded.default {...props} />;
  return (
    <p role="alert">
      The times did not load.{" "}
      <button type="button" onClick={() => setLoaded(undefined)} className="inline-link">
        Try again
      </button>
      , or reload the page, which keeps what you typed.
    </p>
  );
}
