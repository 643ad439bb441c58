import { slugify } from "~/domain/slugify";
import { pageData } from "../client/island-data";

/**
 * Ticks the boxes that a link asks for: `?service=` and a service's slug, or the box's own label.
 * A service with no box of its own ticks Others, and is named beside it.
 */
export function tickRequestedServices(form: HTMLFormElement): void {
  const boxes = [...form.querySelectorAll<HTMLInputElement>("[name=servicesInterested]")];
  // After a reload, the visitor's own choice stands.
  if (boxes.length === 0 || (history.state?.servicesTicked && boxes.some(({ checked }) => checked))) return;
  history.replaceState({ servicesTicked: true }, "");
  const slugs = new URLSearchParams(location.search).getAll("service").map(slugify);
  const titlesUnder = (choice: string): string[] =>
    pageData.services
      .filter(({ slug }) => slugs.includes(slug))
      .filter(({ contactChoice }) => (boxes.find(({ value }) => value === contactChoice)?.value ?? "Others") === choice)
      .map(({ title }) => title);
  for (const box of boxes) box.checked ||= titlesUnder(box.value).length > 0 || slugs.includes(slugify(box.value));
  const other = form.querySelector<HTMLInputElement>("[name=otherService]");
  if (other) other.value = titlesUnder("Others").join(", ") || other.value;
}
