// Joins the room that the address names, and connects the client to the views.

import { CLOSE, RoomClient } from "./client.js";
import { byId, inputById } from "./dom.js";
import { JoinForm } from "./join.js";
import { LanguageMenu } from "./language.js";
import { StoryView } from "./story.js";
import { WorldView, showPlayers } from "./world.js";

const ROOM_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";
const DRAW_MILLIS = 100;

/** Whoever knows a room's name can come in, so a generated name must be hard to guess. */
function roomOfAddress() {
  if (location.pathname.endsWith("/")) {
    const letters = [...crypto.getRandomValues(new Uint32Array(10))].map((n) => ROOM_LETTERS[n % ROOM_LETTERS.length]);
    history.replaceState(null, "", letters.join(""));
  }
  return location.pathname.slice(location.pathname.lastIndexOf("/") + 1).toLowerCase();
}

/** @param {string} text */
function showBanner(text, { retry = false } = {}) {
  byId("banner").hidden = text === "";
  byId("banner-text").textContent = text;
  byId("retry").hidden = !retry;
}

/** @param {string} address */
function setUpPanel(address) {
  /** @param {boolean} open */
  const setOpen = (open) => {
    byId("panel").classList.toggle("open", open);
    byId("show-panel").ariaExpanded = String(open);
  };
  const isOpen = () => byId("panel").classList.contains("open");
  byId("show-panel").onclick = () => setOpen(!isOpen());
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  // A tap beside the open panel closes it, and must not also pick the choice under the finger.
  addEventListener("click", (click) => {
    if (isOpen() && click.target instanceof Element && !click.target.closest("aside, header")) {
      click.stopPropagation();
      setOpen(false);
    }
  }, { capture: true });

  inputById("invite-link").value = address;
  byId("invite").onclick = async () => {
    inputById("invite-link").select();
    const copied = await navigator.clipboard?.writeText(address).then(() => true, () => false);
    byId("invite").textContent = copied ? "Link copied" : "Copy the link below";
    setTimeout(() => { byId("invite").textContent = "Invite someone"; }, 2_500);
  };
}

const room = roomOfAddress();
const address = location.origin + location.pathname;
const joinForm = new JoinForm(room);
const world = new WorldView();
/** @type {StoryView} */
const story = new StoryView((choiceId) => client.pick(choiceId));
/** @type {LanguageMenu} */
const languages = new LanguageMenu((tag) => client.setLanguage(tag));
let seat = joinForm.seat() ?? (await joinForm.ask());
/** @type {string | null} */
let ownName = null;
let rereading = false;

const client = new RoomClient(address.replace(/^http/, "ws"), seat, {
  welcome(welcome) {
    const { resumed, missedEvents, name, title, file } = welcome;
    if (!resumed && ownName !== null) story.notice("The room no longer had your place, so you have joined afresh.");
    if (missedEvents) story.notice("You were away so long that some of the story is missing here.");
    rereading = resumed && ownName === null;
    ownName = name;
    joinForm.remember({ ...seat, name });
    document.title = byId("title").textContent = title || file.replace(/\.[^.]*$/, "") || room;
    world.declare(welcome.variables, welcome.listsVariables);
    languages.offer(welcome);
    showBanner("");
    showRoom();
  },
  language(language) {
    languages.show(language);
    if (language.resent) rereading = story.clear() || rereading;
  },
  restarted(player) {
    story.clear();
    story.notice(`${player} has started the story again.`);
  },
  event: (event) => story.show(event),
  choices(prompt) {
    story.offer(prompt);
    byId("again").hidden = prompt.restart === 0;
    byId("play-again").onclick = () => client.playAgain(prompt);
    if (rereading) story.skipToEnd();
    rereading = false;
  },
  verdict: (taken) => story.verdict(taken),
  players: (players) => showPlayers(players, ownName),
  value: (id, value) => world.set(id, value),
  lost() {
    showBanner("The connection is lost. Trying again…");
    showRoom();
  },
  async refused(code, reason) {
    const sentence = `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
    if (ownName !== null) {
      showBanner(code === CLOSE.REPLACED ? "You are now playing in another window." : sentence, { retry: true });
      return;
    }
    seat = await joinForm.ask(sentence);
    Object.assign(client, seat).connect();
  },
});

function showRoom() {
  byId("join").hidden = true;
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
  joinForm.forget(seat);
  location.reload();
};
setInterval(() => {
  document.body.classList.toggle("connected", client.connected);
  byId("connection").textContent = client.connected ? `Connected · ${Math.round(client.clock.smoothedRtt())} ms` : "Offline";
  world.draw(client.clock.renderNow());
  story.drawDeadline(client.clock.renderNow());
}, DRAW_MILLIS);
client.connect();
