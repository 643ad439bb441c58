import { basename } from "node:path";
import { mailLogoBox } from "~/site/logo";
import { paths, shareImagePath } from "~/site/paths";
import type { Site } from "~/site/site";
import type { PageRoute } from "~/web/for-server";
import {
  type BrandInput,
  brandInput,
  capabilityPage,
  type LogoInput,
  shareImageInput,
  statementInput,
  type Workshop,
  wordType,
} from "~/workshop/for-server";
import { cacheAnHour } from "../http/headers";
import type { PictureFiles } from "../pictures/picture-files";

/** A file that the workshop makes when it is first asked for. */
export interface WorkshopFile {
  path: string;
  type: string;
  headers: Record<string, string>;
  order(workshop: Pick<Workshop, "make">, pictures: PictureFiles): Promise<Buffer>;
}

function picture(path: string, order: WorkshopFile["order"], type = "image/png"): WorkshopFile {
  return { path, type, headers: { "cache-control": cacheAnHour }, order };
}

export function workshopFiles(site: Site, routes: PageRoute[]): WorkshopFile[] {
  const { logo } = site.documents.brand;
  const brand = async (pictures: PictureFiles): Promise<BrandInput> =>
    brandInput(site, logo && (await pictures.ofScene(logo.picture)));
  const mailLogo = picture(paths.mailLogo, async (workshop, pictures) =>
    workshop.make("logoImage", { logo: (await brand(pictures)).logo as LogoInput, box: mailLogoBox, density: 2 }),
  );
  return [
    ...(logo ? [mailLogo] : []),
    ...routes.map((route) =>
      picture(shareImagePath(route.path), async (workshop, pictures) =>
        workshop.make("shareImage", {
          ...shareImageInput(site, route, await pictures.ofScene(route.scene)),
          ...(await brand(pictures)),
        }),
      ),
    ),
    picture(paths.touchIcon, async (workshop, pictures) =>
      workshop.make("icon", { ...(await brand(pictures)), format: "png", pixels: 180, shape: "square" }),
    ),
    picture(paths.logo, async (workshop, pictures) =>
      workshop.make("icon", { ...(await brand(pictures)), format: "png", pixels: 512, shape: "square" }),
    ),
    picture(
      paths.tabIcon,
      async (workshop, pictures) =>
        workshop.make("icon", { ...(await brand(pictures)), format: "ico", pixels: 48, shape: "rounded" }),
      "image/vnd.microsoft.icon",
    ),
    {
      path: paths.capabilityDocument,
      type: wordType,
      headers: { "content-disposition": `attachment; filename="${basename(paths.capabilityDocument)}"` },
      order: async (workshop, pictures) =>
        workshop.make("capabilityStatement", {
          ...statementInput(site, await pictures.ofScene(capabilityPage(site).meta.scene)),
          ...(await brand(pictures)),
        }),
    },
  ];
}
