// A page of the book. It reads whole without this, which adds colour to the code and life to the figures.
import { byId } from "../dom.js";
import { restoreTabs } from "../link.js";

restoreTabs();
byId("contents", HTMLDetailsElement).open = matchMedia("(min-width: 58rem)").matches;
for (const link of byId("contents").querySelectorAll("a")) {
  if (link.pathname.replace(/\.html$/, "") === location.pathname.replace(/\.html$/, "")) link.ariaCurrent = "page";
}
// mdBook's own highlighter.
for (const code of document.querySelectorAll("code.language-rust")) Reflect.get(window, "hljs")?.highlightBlock(code);

const figures = document.querySelectorAll("figure");
if (figures.length > 0) {
  const { bringToLife } = await import("./figure.js");
  figures.forEach(bringToLife);
}
