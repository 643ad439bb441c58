import { type ReactNode, useRef, useState } from "react";
import type { Checked, RouteKey } from "~/api";
import { byteSize } from "~/domain/wording";
import { RequestError, refusal } from "../../client/request";
import { type Input, urlOf } from "../data/call";

interface Upload {
  /** Sends the `file` of a form's data, after any fields of `input.body`. */
  upload<Key extends RouteKey>(key: Key, data: FormData, input?: Input<Key>): Promise<Checked<Key, "reply">>;
  progress: ReactNode;
  stop(): void;
}

/** Not by `fetch`, which cannot tell how much has been sent. */
export function useUpload(mostBytes: number): Upload {
  const [sent, setSent] = useState<number>();
  const sending = useRef<XMLHttpRequest>(undefined);

  const upload: Upload["upload"] = async (key, data, input) => {
    const file = data.get("file") as File;
    if (file.size > mostBytes)
      throw new Error(`This file is over ${byteSize(mostBytes)}. Export it at a smaller size and upload that.`);
    const form = new FormData();
    for (const [name, value] of Object.entries<string | File>({ ...Object(input?.body), file }))
      form.append(name, value);
    const request = new XMLHttpRequest();
    sending.current = request;
    setSent(0);
    await new Promise((resolve) => {
      request.open(String(key.split(" ")[0]), urlOf(key, input));
      request.upload.onprogress = ({ loaded, total }) => setSent(loaded / total);
      request.onloadend = resolve;
      request.send(form);
    });
    setSent(undefined);
    const { status, responseText } = request;
    if (status === 0) throw new RequestError(0);
    if (status < 300) return JSON.parse(responseText);
    const headers = { "content-type": request.getResponseHeader("content-type") ?? "" };
    throw await refusal(new Response(responseText, { status, headers }));
  };

  const progress = sent !== undefined && (
    <label className="text-sm text-muted">
      {sent < 1 ? `Sending, ${Math.floor(sent * 100)}%` : "Preparing it for the site..."}
      <progress value={sent < 1 ? sent : undefined} className="mt-1 block h-2 w-full" />
    </label>
  );
  return { upload, progress, stop: () => sending.current?.abort() };
}
