import { RequestError, refusal } from "../../client/request";

/** However slow the line, an upload is given up only once it stands still. */
const stalledMs = 90_000;

async function identityOf(file: File): Promise<string> {
  // A browser will not read a file that was saved again or moved after it was chosen.
  const content = await file.arrayBuffer().catch(() => {
    throw new RequestError(
      400,
      `“${file.name}” has changed or moved since you chose it. Remove it, and choose it again.`,
    );
  });
  // FNV-1a, because browsers offer `crypto.subtle` only over HTTPS.
  const hash = new Uint8Array(content).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return `${file.name} ${file.size} ${hash}`;
}

/** The same for the same names and contents, in any order. */
export async function identifyFiles(files: File[]): Promise<string> {
  return (await Promise.all(files.map(identityOf))).sort().join();
}

/** Posts a form with its files. `fetch` cannot say how much has been sent. */
export function upload(
  path: string,
  lead: unknown,
  headers: Record<string, string>,
  files: File[],
  onProgress: (share: number) => void,
): Promise<Response> {
  const form = new FormData();
  form.append("lead", JSON.stringify(lead));
  for (const file of files) form.append("files", file);

  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    let timer = setTimeout(() => request.abort(), stalledMs);
    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), stalledMs);
      onProgress(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      const { status, responseText } = request;
      if (status === 0) return reject(new RequestError(0));
      const response = new Response(responseText || null, {
        status,
        headers: { "content-type": request.getResponseHeader("content-type") ?? "" },
      });
      if (response.ok) resolve(response);
      else refusal(response).then(reject, reject);
    };
    request.open("POST", path);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.send(form);
  });
}
