// Swaps a map's or a video's link for its frame on a click. Until then the other site is told nothing.
for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-embed]")) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const frame = document.createElement("iframe");
    frame.title = String(link.dataset.title);
    frame.allow = "autoplay; encrypted-media; fullscreen; picture-in-picture";
    frame.src = String(link.dataset.embed);
    frame.className = link.className;
    link.replaceWith(frame);
    frame.focus();
  });
}
