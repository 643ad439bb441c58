/** What can need a person, as `/statusz` names it. */
export const troubleNames = ["mail", "inbox", "backup", "disk", "certificate", "files"] as const;
export type TroubleName = (typeof troubleNames)[number];
