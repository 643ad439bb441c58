import { expect, test } from "vitest";
import { canHoldMacros, isNamedAsProgram } from "./attachments";

const programs = ["setup.exe", "invoice.pdf.js", "RUN.BAT", "fix.sh", "open.lnk"];
const withMacros = ["prices.xlsm", "old.XLS", "bid.docm", "bid.doc", "deck.pptm", "big.xlsb", "tool.xlam", "plan.vsdm"];
const plain = [
  "deck.pptx",
  "prices.xlsx",
  "plan.dxf",
  "scan.tiff",
  "fw.log",
  "lan.pcapng",
  "mail.msg",
  "log.json",
  "exe",
];

test("a file's ending says whether it is a program, or can hold macros", () => {
  const all = [...programs, ...withMacros, ...plain];
  expect(all.filter(isNamedAsProgram)).toEqual(programs);
  expect(all.filter(canHoldMacros)).toEqual(withMacros);
});
