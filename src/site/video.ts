// From whatever address or embed code people paste to the one player that it means.
import { decodeHTMLStrict } from "entities";

interface Video {
  host: "YouTube" | "Vimeo";
  /** Its page there. */
  href: string;
  /** The host's player that sets no tracking cookies. */
  embed: string;
}

/** From `90`, `90s` or `1h2m3s`. */
function startOf({ searchParams, hash }: URL): number {
  const time = searchParams.get("t") ?? searchParams.get("start") ?? hash.replace("#t=", "");
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d{1,3})h)?(?:(\d{1,4})m)?(?:(\d{1,6})s?)?$/.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function youTube(url: URL): Video | undefined {
  const inPath = /^(?:\/(?:embed|shorts|live|v|video))?\/([\w-]{11})(?:\/|\/edit)?$/.exec(url.pathname)?.[1];
  const isChannel = url.hostname !== "youtu.be" && url.pathname.lastIndexOf("/") === 0;
  const id = /^[\w-]{11}$/.exec(url.searchParams.get("v") ?? "")?.[0] ?? (isChannel ? undefined : inPath);
  const list = /^[\w-]+$/.exec(url.searchParams.get("list") ?? "")?.[0];
  const start = startOf(url);
  const player = "https://www.youtube-nocookie.com/embed";
  if (id && !["videoseries", "live_stream"].includes(id)) {
    const [href, embed] = [`https://www.youtube.com/watch?v=${id}`, `${player}/${id}?autoplay=1&rel=0`];
    return {
      host: "YouTube",
      href: start ? `${href}&t=${start}` : href,
      embed: start ? `${embed}&start=${start}` : embed,
    };
  }
  if (!list) return undefined;
  const href = `https://www.youtube.com/playlist?list=${list}`;
  return { host: "YouTube", href, embed: `${player}/videoseries?autoplay=1&list=${list}` };
}

function vimeo(url: URL): Video | undefined {
  const [, id, inPath] =
    /^(?:\/channels\/[^/]+|.*\/(?:videos?|review))?\/(\d+)(?:\/([0-9a-f]{8,}))?\/?$/.exec(url.pathname) ?? [];
  if (!id) return undefined;
  // An unlisted video plays only with its key.
  const key = inPath ?? /^\w+$/.exec(url.searchParams.get("h") ?? "")?.[0];
  const time = startOf(url) ? `#t=${startOf(url)}s` : "";
  return {
    host: "Vimeo",
    href: `https://vimeo.com/${id}${key ? `/${key}` : ""}${time}`,
    embed: `https://player.vimeo.com/video/${id}?autoplay=1&dnt=1${key ? `&h=${key}` : ""}${time}`,
  };
}

export function videoAt(pasted: string): Video | undefined {
  const typed = /\ssrc=["']([^"']+)/.exec(pasted)?.[1] ?? pasted.trim();
  const address = decodeHTMLStrict(typed).replace(/^(https?:)?(\/\/)?/i, "https://");
  if (!URL.canParse(address)) return undefined;
  const url = new URL(address);
  if (/(^|\.)(youtube(-nocookie)?\.com|youtu\.be)$/.test(url.hostname)) return youTube(url);
  return /(^|\.)vimeo\.com$/.test(url.hostname) ? vimeo(url) : undefined;
}
