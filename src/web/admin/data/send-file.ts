import { byteSize } from "~/domain/wording";
import { RequestError, refusal } from "../../client/request";

interface Sending {
  method: "POST" | "PUT";
  url: string;
  file: File;
  mostBytes: number;
  fields?: Record<string, string>;
  onProgress(share: number): void;
}

/** Not by `fetch`, which cannot tell how much has been sent. */
export async function sendFile<Reply>({
  method,
  url,
  file,
  mostBytes,
  fields = {},
  onProgress,
}: Sending): Promise<Reply> {
  if (file.size > mostBytes)
    throw new Error(`This file is over ${byteSize(mostBytes)}. Export it at a smaller size and upload that.`);
  const form = new FormData();
  for (const [name, value] of Object.entries({ ...fields, file })) form.append(name, value);
  const request = new XMLHttpRequest();
  await new Promise((resolve, reject) => {
    request.open(method, url);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onload = resolve;
    request.onerror = () =>
      reject(new RequestError(0, "The connection was lost. Upload it again: it will not be kept twice."));
    request.send(form);
  });
  const { status, responseText } = request;
  if (status < 300) return JSON.parse(responseText);
  const headers = { "content-type": request.getResponseHeader("content-type") ?? "" };
  throw await refusal(new Response(responseText, { status, headers }));
}
