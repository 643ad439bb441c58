import { type ReactElement, useEffect, useState } from "react";
import { request } from "../../client/request";
import type { PickerProps } from "./picker-props";
import { TimePicker } from "./time-picker";

/** Pages are cached, so the times are asked for when their fold is opened, and again when the visitor comes back. */
export function FreeTimes(props: PickerProps): ReactElement {
  const [offered, setOffered] = useState<string[]>();
  const [hasFailed, setHasFailed] = useState(false);
  function load(): void {
    setHasFailed(false);
    request("/api/meeting-times", { signal: AbortSignal.timeout(15_000) })
      .then((response) => response.json())
      .then(setOffered, () => setHasFailed(true));
  }
  useEffect(() => {
    const onReturn = (): unknown => document.hidden || load();
    load();
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, []);

  if (offered) return <TimePicker {...props} offered={offered} />;
  if (!hasFailed) return <p>Loading...</p>;
  return (
    <p role="alert">
      The times did not load.{" "}
      <button type="button" onClick={load} className="inline-link">
        Try again
      </button>
      , or send the form without one.
    </p>
  );
}
