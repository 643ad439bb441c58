/** What Excel and Notepad save text as. */
const detectEncodings = ["UTF-8", "windows-1252", "UTF-16LE", "UTF-16BE"];

/** None, if the bytes are not text. Decode with `stream`: without it, Node 20 loses Windows-1252's curly quotes. */
export async function decoderFor(sample: Uint8Array): Promise<InstanceType<typeof TextDecoder> | undefined> {
  const { detect } = await import("jschardet");
  const { encoding } = detect(sample, { detectEncodings });
  return encoding ? new TextDecoder(encoding.replace("16-", "16")) : undefined;
}
