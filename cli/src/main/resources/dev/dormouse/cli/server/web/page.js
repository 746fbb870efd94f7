// Joins the room that the address names, and connects the client to the views.

import { CLOSE, RoomClient } from "./client.js";
import { byId } from "./dom.js";
import { Door } from "./door.js";
import { StoryView } from "./story.js";
import { WorldView, showPlayers } from "./world.js";

const ROOM_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";
const DRAW_MILLIS = 100;

/** Whoever knows a room's name can come in, so a made-up one is hard to guess. */
function roomOfAddress() {
  if (location.pathname.endsWith("/")) {
    const letters = [...crypto.getRandomValues(new Uint32Array(10))].map((n) => ROOM_LETTERS[n % ROOM_LETTERS.length]);
    history.replaceState(null, "", letters.join(""));
  }
  return location.pathname.split("/").at(-1).toLowerCase();
}

function showBanner(text, { retry = false } = {}) {
  byId("banner").hidden = text === "";
  byId("banner-text").textContent = text;
  byId("retry").hidden = !retry;
}

function setUpPanel(address) {
  const setOpen = (open) => {
    byId("panel").classList.toggle("open", open);
    byId("show-panel").ariaExpanded = open;
  };
  const isOpen = () => byId("panel").classList.contains("open");
  byId("show-panel").onclick = () => setOpen(!isOpen());
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  // A tap beside the open panel closes it, and must not also pick the choice under the finger.
  addEventListener("click", (click) => {
    if (isOpen() && !click.target.closest("aside, header")) {
      click.stopPropagation();
      setOpen(false);
    }
  }, { capture: true });

  byId("invite-link").value = address;
  byId("invite").onclick = async () => {
    byId("invite-link").select();
    const copied = await navigator.clipboard?.writeText(address).then(() => true, () => false);
    byId("invite").textContent = copied ? "Link copied" : "Copy the link below";
    setTimeout(() => { byId("invite").textContent = "Invite someone"; }, 2_500);
  };
}

const room = roomOfAddress();
const address = location.origin + location.pathname;
const door = new Door(room);
const world = new WorldView();
const story = new StoryView((choiceId) => client.pick(choiceId));
let seat = door.seat() ?? (await door.ask());
let ownName = null;
let rereading = false;

const client = new RoomClient(address.replace(/^http/, "ws"), seat, {
  welcome({ resumed, missedEvents, name, title, variables }) {
    if (!resumed && ownName !== null) story.remark("The room no longer had your place, so you have joined afresh.");
    if (missedEvents) story.remark("You were away so long that some of the story is missing here.");
    rereading = resumed && ownName === null;
    ownName = name;
    door.remember({ ...seat, name });
    document.title = byId("title").textContent = title || room;
    world.declare(variables);
    showBanner("");
    enter();
  },
  event: (event) => story.show(event),
  choices(prompt) {
    story.offer(prompt);
    if (rereading) story.skipToEnd();
    rereading = false;
  },
  verdict: (taken) => story.verdict(taken),
  players: ({ players }) => showPlayers(players, ownName),
  value: (id, value) => world.set(id, value),
  lost() {
    showBanner("The connection is lost. Trying again…");
    enter();
  },
  async refused(code, reason) {
    const sentence = reason.charAt(0).toUpperCase() + reason.slice(1) + ".";
    if (ownName !== null) {
      showBanner(code === CLOSE.REPLACED ? "You are now playing in another window." : sentence, { retry: true });
      return;
    }
    seat = await door.ask(sentence);
    Object.assign(client, seat).connect();
  },
});

function enter() {
  byId("door").hidden = true;
  byId("room").hidden = false;
}

setUpPanel(address);
byId("retry").onclick = () => {
  showBanner("Connecting…");
  client.connect();
};
byId("leave").onclick = () => {
  if (!confirm("Leave for good? Your part in the story will end.")) return;
  client.leave();
  door.forget(seat);
  location.reload();
};
setInterval(() => {
  document.body.classList.toggle("connected", client.connected);
  byId("connection").textContent = client.connected ? `Connected · ${Math.round(client.clock.smoothedRtt())} ms` : "Offline";
  world.draw(client.clock.renderNow());
}, DRAW_MILLIS);
client.connect();
