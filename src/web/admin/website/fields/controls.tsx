import { type ComponentType, type ReactElement, useState } from "react";
import type { Control } from "~/site/fields";
import { onDemand } from "../../ui/on-demand";
import { PictureControl } from "../pictures/picture-control";
import {
  CategoryChoice,
  Choice,
  ContactChoice,
  FormChoice,
  ServiceChoice,
  TimeZoneChoice,
  TwinChoice,
} from "./choices";
import { type ControlProps, inputFor, inputStyle } from "./form-parts";
import { IconControl } from "./icon-control";
import { LinkControl } from "./link-control";

/** A box that grows, so that a long line is all in view. Line ends mean nothing on the page. */
function Text({ value, onChange, ...props }: ControlProps): ReactElement {
  return (
    <textarea
      {...inputFor(props)}
      rows={1}
      value={value}
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      onChange={({ target }) => onChange(target.value.replaceAll("\n", " "))}
      className={`${inputStyle} field-sizing-content resize-none`}
    />
  );
}

function nativeInput(type: "date" | "color"): ComponentType<ControlProps> {
  return ({ value, onChange, ...props }) => (
    <input {...inputFor(props)} type={type} value={value} onChange={({ target }) => onChange(target.value)} />
  );
}

const MarkdownControl = onDemand(
  "the text editor",
  async () => (await import("../articles/markdown-control")).MarkdownControl,
);

function Prose(props: ControlProps): ReactElement {
  const { id, value } = props;
  // A click in the preview can ask for the cursor before the editor has loaded.
  const [isAwaited, setAwaited] = useState(false);
  const look = `${inputStyle} h-32 resize-none`;
  const standIn = <textarea id={id} readOnly value={value} onFocus={() => setAwaited(true)} className={look} />;
  return <MarkdownControl {...props} small autoFocus={isAwaited} fallback={standIn} />;
}

/** What each kind of field is edited with. */
export const controls: Record<Exclude<Control, "fixed">, ComponentType<ControlProps>> = {
  line: Text,
  paragraph: Text,
  prose: Prose,
  markdown: (props) => <MarkdownControl {...props} fallback={<div className="control h-96" />} />,
  category: CategoryChoice,
  link: LinkControl,
  twin: TwinChoice,
  icon: IconControl,
  scene: (props) => <PictureControl {...props} drawings />,
  picture: PictureControl,
  service: ServiceChoice,
  form: FormChoice,
  contactChoice: ContactChoice,
  choice: Choice,
  date: nativeInput("date"),
  color: nativeInput("color"),
  timeZone: TimeZoneChoice,
};
