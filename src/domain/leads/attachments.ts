// A visitor's file is never run or opened here, so any kind is taken but one that a double click would run.
import { limits } from "../limits";
import { byteSize } from "../wording";
import { cleanText } from "./plain-text";

const programs =
  /\.(exe|com|scr|pif|dll|cpl|xll|msi|msp|msc|msix|appx|application|jar|apk|dmg|pkg|deb|rpm|appimage|bat|cmd|ps1|psm1|vbs|vbe|js|jse|wsf|wsh|hta|chm|reg|lnk|scf|url|sh|bash|zsh|command|scpt|py|pyw|pl|rb|php)[.\s]*$/i;

const macroHolders = /\.((doc|dot|xls|xlt|xla|ppt|pot|pps|ppa|vsd|vss|vst)m?|xlsb|od[tspg]|mdb|accdb|mpp|pub)[.\s]*$/i;

export const programReason = "is a program or a script. If it is evidence, put it in a ZIP file";

/** Without the marks that can make "exe" read as "pdf". A very long name keeps its end. */
export function safeFileName(filename: string): string {
  const name = cleanText(
    filename
      .normalize()
      .replaceAll("%22", '"')
      .replace(/[\p{Cf}\n\t]/gu, ""),
  );
  return name.length > limits.nameLength ? `…${cleanText(name.slice(1 - limits.nameLength))}` : name;
}

export function isNamedAsProgram(name: string): boolean {
  return programs.test(name);
}

export function canHoldMacros(name: string): boolean {
  return macroHolders.test(name);
}

type Chosen = { name: string; size: number };

/** What can be told without sending it. The server looks at the content. */
export function objectionTo(file: Chosen, others: Chosen[], mostBytes: number): string | undefined {
  if (isNamedAsProgram(file.name)) return programReason;
  if (file.size === 0) return "is empty";
  if (others.length === limits.leadFiles) return `would make more than ${limits.leadFiles} files`;
  if (others.reduce((sum, { size }) => sum + size, file.size) > mostBytes)
    return `would make more than ${byteSize(mostBytes)}`;
}
