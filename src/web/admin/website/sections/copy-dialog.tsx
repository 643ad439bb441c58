import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { obstacleTo, type Section, sectionName, usualPlace } from "~/sections/section";
import { isPage } from "~/site/naming";
import { showToast } from "../../../client/toast";
import { call } from "../../data/call";
import { goTo } from "../../desk-location";
import { Field, FormDialog } from "../../ui/form";
import { documentsQuery, editorAt } from "../queries";

const copying = { title: "Copy to another page", button: "Copy", done: "Copied" };

interface CopyDialogProps {
  /** It has its new id already, so a second try after a lost answer adds no second copy. */
  section: Section;
  from: string;
  words?: typeof copying;
  onClose(): void;
}

export function CopyDialog({ section, from, words = copying, onClose }: CopyDialogProps): ReactElement {
  const { data: documents = [] } = useQuery(documentsQuery);
  const pages = documents
    .filter(({ id }) => isPage(id) && id !== from)
    .sort((a, b) => a.title.localeCompare(b.title))
    .map(({ id, title }): [string, string] => [id, title]);

  async function copyTo(id: string): Promise<void> {
    const { data, version, title } = await call("GET /api/admin/content/:id", { params: { id } });
    const sections = (data.sections ?? []) as Section[];
    if (!sections.some((other) => other.id === section.id)) {
      const obstacle = obstacleTo(section.type, sections);
      if (obstacle) throw new Error(`${title} ${obstacle}.`);
      const body = { version, data: { ...data, sections: sections.toSpliced(usualPlace(sections), 0, section) } };
      await call("PUT /api/admin/content/:id", { params: { id }, body });
    }
    showToast({
      title: words.done,
      description: `It is in the draft of ${title}.`,
      action: { label: "Open that page", run: () => goTo(editorAt(id, `#${section.id}`)) },
    });
  }

  return (
    <FormDialog title={words.title} button={words.button} onClose={onClose} submit={(field) => copyTo(field("page"))}>
      <Field
        label="Page"
        name="page"
        required
        options={[["", "Choose one"], ...pages]}
        hint={`${sectionName(section)} goes at its end, above any closing call to action. Visitors see it once you publish that page.`}
      />
    </FormDialog>
  );
}
