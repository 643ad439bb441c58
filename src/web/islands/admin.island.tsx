import { QueryClientProvider } from "@tanstack/react-query";
import { hydrateRoot } from "react-dom/client";
import { AdminPanel } from "../admin/admin-panel";
import { queryClient } from "../admin/data/query-client";
import { Toaster } from "../client/toast";
import { followTranslation } from "./translation";

followTranslation();
hydrateRoot(
  document.querySelector("[data-island]") as HTMLElement,
  <QueryClientProvider client={queryClient}>
    <AdminPanel />
    <Toaster />
  </QueryClientProvider>,
);
