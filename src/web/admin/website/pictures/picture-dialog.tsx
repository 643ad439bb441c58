import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useEffect, useRef } from "react";
import { picturePath } from "~/site/pictures";
import { LoadState } from "../../ui/load-state";
import { Modal } from "../../ui/modal";
import { picturesQuery } from "../queries";
import { Tile, Tiles } from "./tiles";
import { type PickedPicture, UploadForm } from "./upload-form";

interface PictureDialogProps {
  onPick(picture: PickedPicture): void;
  /** Also follows a pick. */
  onClose(): void;
}

export function PictureDialog({ onPick, onClose }: PictureDialogProps): ReactElement {
  const { data: pictures, error } = useQuery(picturesQuery);
  // An upload can end after the dialog has been closed, and must then change nothing.
  const latest = useRef<PictureDialogProps>(undefined);
  useEffect(() => {
    latest.current = { onPick, onClose };
    return () => {
      latest.current = undefined;
    };
  });
  function pick(picture: PickedPicture): void {
    const open = latest.current;
    open?.onPick(picture);
    open?.onClose();
  }
  return (
    <Modal title="Choose a Picture" onClose={onClose}>
      {!pictures && <LoadState what="the pictures" error={error} />}
      {pictures && pictures.length > 0 && (
        <Tiles label="Uploaded pictures">
          {pictures.map(({ id, url, alt }) => (
            <Tile key={id} src={picturePath(id, 400)} name={alt} onClick={() => pick({ id, url, alt })} />
          ))}
        </Tiles>
      )}
      <h3 className="mt-5 font-bold">Upload a New One</h3>
      <UploadForm onUploaded={pick} onCancel={onClose} />
    </Modal>
  );
}
