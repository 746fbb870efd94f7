// The page of a room: joins the room that the address names, and feeds the views from its client.

import { CLOSE, RoomClient } from "./client.js";
import { byId } from "./dom.js";
import { setUpInvitation } from "./invitation.js";
import { JoinForm } from "./join.js";
import { setPanelOpen, setUpPanel } from "./panel.js";
import { DRAW_MILLIS, StoryView } from "./story.js";
import { WorldView, showPlayers } from "./world.js";

/** @import { Listener, Seat } from "./client.js" */
/** @import { Prompt } from "./wire.js" */

const ROOM_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";
const NO_OFFER = { choices: [], over: false, deadline: null, canPlayAgain: false };

/** Whoever knows a room's name can come in, so a generated name must be hard to guess. */
function roomOfAddress() {
  if (location.pathname.endsWith("/")) {
    const letters = [...crypto.getRandomValues(new Uint32Array(10))].map((n) => ROOM_LETTERS[n % ROOM_LETTERS.length]);
    history.replaceState(null, "", letters.join("") + location.search);
  }
  return location.pathname.slice(location.pathname.lastIndexOf("/") + 1).toLowerCase();
}

/** @param {string} text */
function showRoom(text, { retry = false } = {}) {
  byId("banner").hidden = text === "";
  byId("banner-text").textContent = text;
  byId("retry").hidden = !retry;
  byId("join").hidden = true;
  byId("page").hidden = false;
}

const room = roomOfAddress();
const address = location.origin + location.pathname;
const joinForm = new JoinForm(location.pathname.slice(0, -room.length), room);
const world = new WorldView();
/** @type {RoomClient | null} */
let client = null;
/** @type {string | null} */
let ownName = null;
/** @type {Prompt | null} */
let prompt = null;
/** A room starts again only once it is over, which its next prompt says. */
let restartWanted = false;

const story = new StoryView({
  mediaFolder: "_/media/",
  pick: (choiceId) => client?.pick(choiceId) ?? false,
  setLanguage: (tag) => client?.setLanguage(tag),
  playAgain: () => prompt && client?.playAgain(prompt),
  restart: () => { restartWanted = true; },
  now: () => client?.clock.renderNow() ?? 0,
});

/** @type {Listener} */
const listener = {
  welcome(welcome) {
    const { resumed, missedEvents, name, title, tags } = welcome;
    if (!resumed && ownName !== null) {
      story.offer(NO_OFFER);
      story.notice("The room no longer had your place, so you have joined afresh.");
    }
    if (missedEvents) story.notice("You were away so long that some of the story is missing here.");
    if (resumed && ownName === null) story.reread();
    ownName = name;
    if (client) joinForm.remember({ token: client.token, name });
    story.describe({ ...welcome, tags: title ? [`title: ${title}`, ...tags] : tags });
    world.declare(welcome.variables, welcome.listsVariables);
    showRoom("");
  },
  language(language) {
    story.languages.show(language);
    if (language.resent && story.clear()) story.reread();
  },
  restarted(player) {
    restartWanted = false;
    story.clear();
    story.notice(`${player} has started the story again.`);
  },
  event(event) {
    if (event.type === "picked") restartWanted = false;
    story.show(event);
  },
  choices(latest) {
    prompt = latest;
    story.offer({ ...latest, canPlayAgain: latest.restart !== 0 });
    if (restartWanted && latest.restart !== 0) client?.playAgain(latest);
  },
  verdict: (taken) => story.verdict(taken),
  players: (players) => showPlayers(players, ownName),
  names: (names) => story.addNames(names),
  value: (id, value) => world.set(id, value),
  lost: () => showRoom("The connection is lost. Trying again…"),
  refused(code, reason) {
    const sentence = `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
    if (ownName === null) joinForm.ask(sentence).then(enter);
    else showRoom(code === CLOSE.REPLACED ? "You are now playing in another window." : sentence, { retry: true });
  },
};

/** @param {Seat} seat */
function enter(seat) {
  client?.leave();
  client = new RoomClient(address.replace(/^http/, "ws"), seat, listener);
  client.connect();
}

function leave() {
  if (!client || !confirm("Leave for good? Your part in the story will end.")) return;
  const told = client.connected;
  if (told) joinForm.forget(client);
  joinForm.stepOut();
  client.leave();
  client = ownName = null;
  story.clear();
  story.verdict(true);
  story.offer(NO_OFFER);
  setPanelOpen(false);
  joinForm.ask(told ? "" : "You have left, but the room could not be told, so it still holds your seat.").then(enter);
}

setUpPanel();
setUpInvitation(address);
byId("leave").onclick = leave;
byId("retry").onclick = () => {
  showRoom("Connecting…");
  client?.connect();
};
setInterval(() => {
  if (!client) return;
  document.body.classList.toggle("connected", client.connected);
  byId("connection").textContent = client.connected ? `Connected · ${Math.round(client.clock.smoothedRtt())} ms` : "Offline";
  world.countdowns.draw(client.clock.renderNow());
}, DRAW_MILLIS);
Promise.resolve(joinForm.seat() ?? joinForm.ask()).then(enter);
