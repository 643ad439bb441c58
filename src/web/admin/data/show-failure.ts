import { RequestError } from "../../client/request";
import { showToast } from "../../client/toast";
import { isUnauthorized } from "./query-client";

/** For a change that is safe to send again. */
export function showFailure(what: string, done: string, error: Error): void {
  if (isUnauthorized(error)) return;
  const isRefusal = error instanceof RequestError && error.isRefusal;
  showToast({
    title: `${what} Not ${isRefusal ? done : "Confirmed"}`,
    description: isRefusal ? error.detail : "It may have gone through. If it has not, it is safe to try again.",
    variant: "destructive",
    stays: !isRefusal,
  });
}
