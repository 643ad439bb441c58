// All that the server knows of the documents. Nothing here may load a job's libraries.
export {
  type BrandInput,
  brandInput,
  capabilityPage,
  type LogoInput,
  proposalCopy,
  proposalInput,
  shareImageInput,
  statementInput,
} from "./inputs";
export { logoTile } from "./logo-tile";
export type { MailContent } from "./mail/read-mail";
export type { PreparedPicture } from "./prepare-picture";
export type { Entry, FileEntry, TextEntry } from "./wordpress/entries";
export { Workshop } from "./workshop";

export const wordType = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
