import { RequestError } from "../../client/request";

/** Why something failed, as staff read it: without the reply's status. */
export function reasonOf(error: Error): string {
  return error instanceof RequestError ? error.detail : error.message;
}
