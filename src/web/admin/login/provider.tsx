import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useEffect } from "react";
import { signInFailures } from "~/domain/sign-in";
import { showToast } from "../../client/toast";
import { call } from "../data/call";
import { reasonOf } from "../data/reason";
import { adjustLocation, useDeskLocation } from "../desk-location";
import { ActionButton } from "../ui/action-button";

interface ProviderButtonProps {
  name: string;
  /** The invitation to accept. */
  token?: string;
  /** Leaves this tab as it is, with whatever was typed in it. */
  inNewTab?: boolean;
  look?: "primary" | "quiet";
}

export function ProviderButton({ name, token, inNewTab, look = "primary" }: ProviderButtonProps): ReactElement {
  const { mutate, isPending, error } = useMutation({
    async mutationFn(tab: Window | null) {
      const { url } = await call("POST /api/admin/login/provider", { body: { token, place: location.search } });
      (tab ?? window).location.assign(url);
    },
    onError: (_error, tab) => tab?.close(),
  });
  return (
    <div>
      <ActionButton
        look={look}
        busy={isPending}
        className="min-h-12 w-full wrap-anywhere"
        onClick={() => mutate(inNewTab ? window.open() : null)}
      >
        Sign In with {name}
      </ActionButton>
      <p role="alert" className="text-small font-semibold text-danger not-empty:mt-2">
        {error && reasonOf(error)}
      </p>
    </div>
  );
}

/** Says once why a trip to the provider failed, on whichever screen it ends. */
export function useSignInFailure(): void {
  const { failure } = useDeskLocation();
  useEffect(() => {
    if (!failure) return;
    const description = Object.entries(signInFailures).find(([key]) => key === failure)?.[1];
    if (description) showToast({ title: "Sign-In Not Completed", description, variant: "destructive", stays: true });
    adjustLocation({ failure: undefined });
  }, [failure]);
}
