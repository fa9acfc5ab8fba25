// Shows the view that the address names. A view's code is fetched when it is first shown.
import { byId, complain, element } from "./dom.js";
import { Link, restoreTabs } from "./link.js";

/** @type {Record<string, () => Promise<{open: (link: Link) => Promise<void>}>>} */
const VIEWS = {
  study: () => import("./study/view.js"),
  race: () => import("./race/view.js"),
  judge: () => import("./judge/view.js"),
};

const notice = byId("notice");

async function show() {
  const link = new Link(location.hash);
  const isKnown = Object.hasOwn(VIEWS, link.view);
  const name = isKnown ? link.view : "study";
  notice.replaceChildren();
  for (const tab of document.querySelectorAll(".tabs a[data-view]")) {
    const view = tab.getAttribute("data-view") ?? "";
    tab.ariaCurrent = view === name ? "page" : null;
    // The views share one page, so the last one's place would be kept.
    if (view === name && byId(view).hidden) scrollTo(0, 0);
    byId(view).hidden = view !== name;
    if (view === name) document.title = `${tab.textContent} · maxtile`;
  }
  const { open } = await VIEWS[name]();
  try {
    if (!isKnown) throw new Error("it names no part of this site.");
    await open(link);
  } catch (error) {
    history.replaceState(null, "", `#${name}`);
    await open(new Link(location.hash));
    const cause = element("span");
    complain(cause, error);
    notice.append(element("strong", {}, "This link is damaged, so it was not used: "), cause);
  }
  // Until now the link would have overwritten what was typed.
  for (const controls of byId(name).querySelectorAll("fieldset")) controls.disabled = false;
}

/** @param {unknown} error */
function offerReload(error) {
  complain(notice, error);
  // A browser does not fetch a module again once it has failed.
  notice.append(" ", element("button", { type: "button", onclick: () => location.reload() }, "Try again"));
}

const navigate = () => show().catch(offerReload);
restoreTabs();
addEventListener("hashchange", navigate);
navigate();
