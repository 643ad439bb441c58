import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactElement, useEffect, useLayoutEffect, useState } from "react";
import type { Me } from "~/api/me";
import { call, queryOf } from "./data/call";
import { endGlimpse } from "./data/glimpse";
import { sessionQuery } from "./data/queries";
import { isUnauthorized, queryClient } from "./data/query-client";
import { reasonOf } from "./data/reason";
import { useDeskLocation } from "./desk-location";
import { loadFirstScreen } from "./first-screen";
import { Frame } from "./frame";
import { followOtherTabs } from "./login/log-out";
import { type Credentials, PasswordGate } from "./login/password-gate";
import { ChoosePassword, ForgotPassword } from "./login/password-links";
import { ProviderButton, useSignInFailure } from "./login/provider";
import { SetAside, useAtPause } from "./login/set-aside";
import { ignoreRepeatedPresses } from "./ui/one-press";

async function logIn(body: Credentials): Promise<void> {
  await call("POST /api/admin/login", { body });
  // An answer still on its way was asked for without the cookie.
  await queryClient.cancelQueries(sessionQuery);
  if (typeof (await queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 })) !== "object") {
    throw new Error(
      "The password is right, but this browser did not keep the session cookie. Allow cookies, and use the site's https address.",
    );
  }
}

function Gate({ locked, expired, error }: { locked: boolean; expired: boolean; error: Error | null }): ReactElement {
  const ways = useQuery({ ...queryOf("GET /api/admin/login"), gcTime: 0 });
  const login = useMutation({ mutationFn: logIn, gcTime: 0 });
  const [forgot, setForgot] = useState(false);
  if (forgot) return <ForgotPassword onBack={() => setForgot(false)} />;
  const provider = ways.data?.provider;
  const failure = login.error ?? error;
  return (
    <PasswordGate
      logIn={login.mutateAsync}
      ways={ways.data}
      providerButton={provider && <ProviderButton name={provider.name} inNewTab={expired} />}
      onForgot={() => setForgot(true)}
      busy={login.isPending}
      locked={locked}
      expired={expired}
      problem={failure ? reasonOf(failure) : undefined}
    />
  );
}

export function AdminPanel(): ReactElement {
  const { data: session, isPending, error } = useQuery(sessionQuery);
  const { token } = useDeskLocation();
  const lapsed = useAtPause(session === "expired");
  // Whose panel is mounted. It outlasts a lapsed session, but not a logout.
  const [me, setMe] = useState<Me>();
  const holder = typeof session === "object" ? session : session === "expired" ? me : undefined;
  if (holder !== me) setMe(holder);
  // Not before hydration, which keeps the server's attributes and so would miss an answer that came first.
  useLayoutEffect(loadFirstScreen, []);
  useSignInFailure();
  useLayoutEffect(() => (isPending ? undefined : endGlimpse()), [isPending]);
  useEffect(followOtherTabs, []);
  useEffect(ignoreRepeatedPresses, []);
  useEffect(() => {
    if (session !== "expired") return;
    return () => void queryClient.invalidateQueries({ predicate: ({ state }) => isUnauthorized(state.error) });
  }, [session]);

  if (token) return <ChoosePassword token={token} />;
  return (
    <>
      {(!holder || lapsed) && <Gate locked={!isPending} expired={session === "expired"} error={error} />}
      {holder && (
        // A new key drops what was loaded for another person or role.
        <SetAside key={holder.id + holder.role} aside={lapsed}>
          <Frame me={holder} />
        </SetAside>
      )}
    </>
  );
}
