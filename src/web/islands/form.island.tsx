import { VisitorsForm } from "../forms/visitors-form";
import { hydrateForm } from "./hydrate-form";

export function start(container: HTMLElement): void {
  hydrateForm(container, <VisitorsForm />);
}
