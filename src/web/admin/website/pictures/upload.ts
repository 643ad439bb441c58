import { limits } from "~/domain/limits";
import { byteSize } from "~/domain/wording";
import { RequestError, refusal } from "../../../client/request";
import { urlOf } from "../../data/call";

export interface PickedPicture {
  id: string;
  url: string;
  alt: string;
  stilled?: boolean;
}

/** `fetch` cannot tell how much has been sent. */
function post(form: FormData, onProgress: (share: number) => void): Promise<XMLHttpRequest> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", urlOf("POST /api/admin/pictures"));
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onload = () => resolve(request);
    request.onerror = () =>
      reject(new RequestError(0, "The connection was lost. Upload it again: it will not be kept twice."));
    request.send(form);
  });
}

export async function uploadPicture(
  file: File,
  alt: string,
  onProgress: (share: number) => void,
): Promise<PickedPicture> {
  if (file.size > limits.pictureBytes)
    throw new Error(`This file is over ${byteSize(limits.pictureBytes)}. Export it at a smaller size and upload that.`);
  const form = new FormData();
  form.append("alt", alt);
  form.append("file", file);
  const reply = await post(form, onProgress);
  if (reply.status === 201) return { ...JSON.parse(reply.responseText), alt: alt.trim() };
  const headers = { "content-type": reply.getResponseHeader("content-type") ?? "" };
  throw await refusal(new Response(reply.responseText, { status: reply.status, headers }));
}
