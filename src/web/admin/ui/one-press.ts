/**
 * The second click of a double click lands on whatever the first one put there: the opposite switch, the next row, a
 * dialog's button. So it is dropped, as is a held Enter key. Answers with a function that stops this.
 */
export function ignoreRepeatedPresses(): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  function drop(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", (event) => event.detail > 1 && drop(event), options);
  addEventListener(
    "keydown",
    (event) =>
      event.repeat && event.key === "Enter" && (event.target as Element).matches("button, input") && drop(event),
    options,
  );
  return () => stop.abort();
}
