import type { ReactNode } from "react";
import type { LibraryPicture } from "~/api/pictures";
import { linkTo } from "../desk-location";
import { editorAt } from "./queries";

export function UsedIn({ places }: { places: LibraryPicture["usedIn"] }): ReactNode {
  return (
    <>
      {places.length > 0 ? "Used in:" : "Not used anywhere."}
      {places.map(({ id, title }) => (
        <a key={id} {...linkTo(editorAt(id))} className="block min-h-6 w-fit text-accent underline">
          {title}
        </a>
      ))}
    </>
  );
}
