// A minifier cannot shorten the browser's own names, and every page carries this script. So each is spelled once.

export const findAll = <Found extends Element = HTMLElement>(selector: string): Found[] => [
  ...document.querySelectorAll<Found>(selector),
];

type Events = HTMLElementEventMap & { prerenderingchange: Event };

export function on<Type extends keyof Events>(
  target: EventTarget,
  type: Type,
  listener: (event: Events[Type]) => void,
  options?: AddEventListenerOptions,
): void {
  target.addEventListener(type, listener as EventListener, options);
}
