// The link that brings others into a room.

import { byId, element, inputById } from "./dom.js";
import { setPanelOpen } from "./panel.js";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const LABEL_MILLIS = 2_500;

async function copyLink() {
  const link = inputById("invite-link");
  link.select();
  const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  byId("invite").textContent = copied ? "Link copied" : "Copy the link below";
  setTimeout(() => { byId("invite").textContent = "Invite someone"; }, LABEL_MILLIS);
}

/** @param {string} address the room's, as this browser reaches it */
export async function setUpInvitation(address) {
  inputById("invite-link").value = address;
  byId("invite").onclick = copyLink;
  byId("quick-invite").onclick = () => {
    setPanelOpen(true);
    copyLink();
  };
  if (!LOOPBACK.test(location.hostname)) return;
  const host = await fetch("_/network-host").then((reply) => (reply.ok ? reply.text() : ""), () => "");
  if (host.trim()) inputById("invite-link").value = Object.assign(new URL(address), { hostname: host.trim() }).href;
  byId("invite-hint").hidden = false;
  byId("invite-hint").replaceChildren(...(host.trim()
    ? ["This link works for people on the same network as this computer."]
    : ["This link works only on this computer. To let others in, start the server with ", element("code", "", "--host 0.0.0.0")]));
}
