import fs from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { onTestFinished, vi } from "vitest";

/** Has every disk report this much free, until the answer is called or the test ends. */
export function reportFreeDisk(bytes: number) {
  const spy = vi.spyOn(fs, "statfs").mockResolvedValue({ bavail: bytes, bsize: 1 });
  syncBuiltinESMExports();
  const undo = () => {
    spy.mockRestore();
    syncBuiltinESMExports();
  };
  onTestFinished(undo);
  return undo;
}
