// The side panel. On a narrow screen it opens over the story, which then takes no taps or keys.

import { byId } from "./dom.js";

const isOpen = () => byId("panel").classList.contains("open");

/** @param {boolean} open */
export function setPanelOpen(open) {
  if (!open && isOpen() && byId("panel").contains(document.activeElement)) byId("show-panel").focus();
  byId("panel").classList.toggle("open", open);
  byId("show-panel").ariaExpanded = String(open);
  byId("story").inert = open;
}

export function setUpPanel() {
  byId("show-panel").onclick = () => setPanelOpen(!isOpen());
  addEventListener("keydown", ({ key }) => key === "Escape" && setPanelOpen(false));
  addEventListener("resize", () => byId("show-panel").offsetWidth === 0 && setPanelOpen(false));
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && !target.closest("aside, header")) setPanelOpen(false);
  }, { capture: true });
}
