import { samplePhoto } from "../test/support/pictures";
import { exportOf, importsPath, sendFile, startOldSite, whenDone } from "../test/support/wordpress";
import { memoryOf, milliseconds, type Row, whileVisiting, whole, withSite } from "./measure";

const paragraph = "<p>Test the generator under load, and keep a copy of the <strong>backups</strong> inland.</p>";

async function importing(
  posts: number,
): Promise<{ seconds: number; peak: number; slowestMs: number; isWhole: boolean }> {
  const photo = await samplePhoto(1024, 683);
  // Bytes after its end make each file another picture.
  const old = await startOldSite((path) => Buffer.concat([photo, Buffer.from(path)]));
  const items = Array.from({ length: posts }, (_item, index) => {
    const file = `/wp-content/uploads/2021/03/photo-${index}.jpg`;
    const link = `<p><a href="${old.origin}/2021/post-${(index + 1) % posts}/">Next</a></p>`;
    const html = `${paragraph.repeat(20)}<h2>Part ${index}</h2><img src="${old.origin}${file}" alt="A rack">${paragraph.repeat(20)}${link}`;
    return [
      { id: index * 2 + 1, slug: `post-${index}`, html },
      { id: index * 2 + 2, slug: `photo-${index}`, file },
    ];
  });
  return withSite(0, async (site) => {
    const admin = await site.logIn();
    let isWhole = false;
    let took = 0;
    const { failed, slowestMs } = await whileVisiting(site, async () => {
      took = await milliseconds(async () => {
        const { id } = await sendFile(site, admin, importsPath, exportOf(old.origin, items.flat()));
        const { items: brought, files } = await whenDone(admin, id);
        isWhole = brought.filter(({ state }) => state === "published").length === posts && files.missing.length === 0;
      });
    });
    return { seconds: took / 1000, peak: memoryOf(site).peak, slowestMs, isWhole: isWhole && failed === 0 };
  }).finally(old.close);
}

/** `WORDPRESS_POSTS=200` makes it shorter. */
export async function benchWordPress(): Promise<Row[]> {
  const posts = Number(process.env.WORDPRESS_POSTS ?? 1000);
  const half = await importing(posts >> 1);
  const { seconds, peak, slowestMs, isWhole } = await importing(posts);
  const growth = seconds / half.seconds;
  return [
    {
      what: `Importing ${whole(posts)} WordPress posts with a picture each`,
      target: `${whole(posts * 0.6)} s`,
      measured: `${whole(seconds)} s`,
      met: isWhole && seconds < posts * 0.6,
    },
    { what: "That time over the time for half as many", target: "2.3", measured: growth.toFixed(1), met: growth < 2.3 },
    { what: "Server memory meanwhile", target: "300 MB", measured: `${whole(peak)} MB`, met: peak < 300 },
    { what: "Slowest page meanwhile", target: "250 ms", measured: `${whole(slowestMs)} ms`, met: slowestMs < 250 },
  ];
}
