// Code that is fetched when it is first needed. That fails offline, and after a release has replaced the files.
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ComponentType, ReactNode } from "react";
import { request } from "../../client/request";
import { LoadState } from "./load-state";

export function loadCode<Module>(module: Promise<Module>): Promise<Module> {
  return module.catch(() => {
    throw new Error("The connection dropped, or the site was updated. This page needs to load again.");
  });
}

/** A browser remembers a script as failed until the page is loaded again. Unsent words outlast that, in the tab. */
function NotLoaded({ what, error }: { what: string; error: Error }): ReactNode {
  const reload = useMutation({
    meta: { failure: "No Connection" },
    // With the site out of reach, a reload would trade the panel for the browser's error page.
    mutationFn: () => request(location.href),
    onSuccess: () => location.reload(),
  });
  return <LoadState what={what} error={error} retry={() => reload.mutate()} />;
}

/** Like React's `lazy`, but a failure is said in place, and the rest of the screen stays. */
export function onDemand<Props extends object>(
  what: string,
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props & { fallback?: ReactNode }> {
  return function OnDemand({ fallback = <LoadState what={what} error={null} />, ...props }) {
    const { data: Loaded, error } = useQuery({ queryKey: ["code", what], queryFn: () => loadCode(load()) });
    if (Loaded) return <Loaded {...(props as Props)} />;
    return error ? <NotLoaded what={what} error={error} /> : fallback;
  };
}
