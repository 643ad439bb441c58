import { limits } from "~/domain/limits";
import { urlOf } from "../../data/call";
import { sendFile } from "../../data/send-file";

export interface PickedPicture {
  id: string;
  url: string;
  alt: string;
  stilled?: boolean;
}

export async function uploadPicture(
  file: File,
  alt: string,
  onProgress: (share: number) => void,
): Promise<PickedPicture> {
  const reply = await sendFile<Omit<PickedPicture, "alt">>({
    method: "POST",
    url: urlOf("POST /api/admin/pictures"),
    file,
    mostBytes: limits.pictureBytes,
    fields: { alt },
    onProgress,
  });
  return { ...reply, alt: alt.trim() };
}
