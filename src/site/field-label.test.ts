import { expect, test } from "vitest";
import { fieldLabel } from "./field-label";

test.each([
  ["page.about", "hero.title", "Top of the page › Headline"],
  ["page.about", "hero.lead", "Top of the page › Introduction"],
  ["page.about", "hero.actions.0.href", "Top of the page › Buttons › 1 › Link"],
  ["article.news", "body", "Text"],
  ["page.about", "hero.formerField.constructor", "Top of the page › Former field › Constructor"],
  ["page.gone", "title", "Heading"],
  ["page.about", "", ""],
])("in %s, %j is called as the editor labels it", (id, field, label) => {
  expect(fieldLabel(id, field)).toBe(label);
});

test("a section is named by its kind and its heading", () => {
  const label = (section?: object): string => fieldLabel("page.about", "sections.0.items", { sections: [section] });
  expect(label({ type: "cards", title: "What you get" })).toBe("Cards “What you get” › Cards");
  expect(label({ type: "steps", title: "" })).toBe("Steps › Steps");
  expect(label()).toBe("Sections › 1 › Entries");
});
