// Files that the owner uploads for visitors. A file's name is its address, which stays when the file is replaced.

export const downloadTypes = {
  pdf: "application/pdf",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  pptx: "application/vnd.openxmlformats-officedocument.presentationml.presentation",
};
export type DownloadType = keyof typeof downloadTypes;

/** By address. */
export type Downloads = Readonly<Record<string, { name: string; hash: string }>>;

export const downloadPath = (name: string): string => `/files/${name}`;
export const extensionOf = (name: string): string => name.slice(name.lastIndexOf(".") + 1).toLowerCase();
