import type { ReactElement } from "react";
import { paths } from "~/site/paths";
import { sectionNames } from "../../admin/desk-location";
import { PasswordGate } from "../../admin/login/password-gate";
import type { PageRoute } from "../../page-route";
import { Island } from "../../ui/island";
import { Picture } from "../../ui/picture";

const scene = "access-control";

// Staff who are logged in should not see the gate flash by. It waits for the session check, or two seconds without one.
const heldBack =
  "transition-opacity delay-2000 starting:opacity-0 has-data-desk:transition-none has-data-locked:transition-none";

/** The server sends only the gate. Once the island shows the desk, the picture and its column give way. */
function AdminPage(): ReactElement {
  return (
    <div className="admin-page group/admin ground-ink hero-glow grid grow grid-cols-1 items-center">
      <div
        className={`wrap grid grid-cols-1 items-center gap-10 py-12 group-has-data-desk/admin:contents lg:grid-cols-[28rem_1fr] ${heldBack}`}
      >
        <Island name="admin">
          <PasswordGate />
        </Island>
        <Picture scene={scene} className="mx-auto w-full max-w-2xl group-has-data-desk/admin:hidden max-lg:hidden" />
      </div>
    </div>
  );
}

export const adminRoute: PageRoute = {
  path: paths.admin,
  title: "Admin Panel",
  description: "Staff sign in here to work contact messages and quote requests.",
  keywords: ["staff login"],
  scene,
  Page: AdminPage,
  island: "admin",
  variants: (query) => sectionNames.find((name) => name === query.get("section")),
  unlisted: true,
};
