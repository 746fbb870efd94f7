package dev.dormouse.runtime.internal.sync.wire;

import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.Stats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Messages as bytes: a kind, then its fields. */
public final class MessageCodec {
    private static final int WELCOME = 1;
    private static final int CHOICES = 2;
    private static final int VERDICT = 3;
    private static final int PLAYERS = 4;
    private static final int COUNTERS = 5;
    private static final int LINE = 6;
    private static final int PICKED = 7;
    private static final int ENDED = 8;
    private static final int FAULTED = 9;
    private static final int LANGUAGE = 10;
    private static final int RESTARTED = 11;
    private static final int NAMES = 12;

    /** The choice that a version 1 client is told of when the story starts again. */
    private static final String PLAY_AGAIN = "Play again";

    private MessageCodec() {}

    /** Leaves out what that version of the protocol lacks. */
    public static byte[] encode(Message message, int version) {
        WireWriter out = new WireWriter();
        if (message instanceof Message.Event event) {
            encodeEvent(event.number(), event.event(), out);
            if (version > 1 && event.event() instanceof RoomEvent.Said) {
                out.list(event.ids(), out::text);
            }
        } else if (message instanceof Message.Restarted restart && version == 1) {
            encodeEvent(restart.number(), new RoomEvent.Picked("main", restart.player(), PLAY_AGAIN), out);
        } else if (message instanceof Message.Restarted restart) {
            out.u8(RESTARTED).varint(restart.number()).text(restart.player());
        } else if (message instanceof Message.LanguageSet language) {
            out.u8(LANGUAGE).varint(language.request()).bool(language.found());
            out.text(language.tag()).bool(language.rightToLeft()).bool(language.resent());
        } else if (message instanceof Message.Choices choices) {
            RoomClient.Prompt prompt = choices.prompt();
            out.u8(CHOICES).text(prompt.flow());
            out.list(
                    prompt.choices(),
                    offer -> out.varint(offer.id()).text(offer.text()).list(offer.tags(), out::text));
            out.bool(prompt.over());
            if (version > 1) {
                Long deadline = choices.deadlineMillis();
                out.list(choices.ids(), ids -> out.list(ids, out::text));
                out.varint(deadline == null ? 0 : Math.min(deadline + 1, WireWriter.MAX_VARINT))
                        .varint(choices.restart());
            }
        } else if (message instanceof Message.Verdict verdict) {
            out.u8(VERDICT).varint(verdict.pick()).bool(verdict.taken());
        } else if (message instanceof Message.Players players) {
            out.u8(PLAYERS)
                    .list(players.players(), player -> out.text(player.name()).bool(player.connected()));
        } else if (message instanceof Message.Names names) {
            out.u8(NAMES).list(names.names(), out::text);
        } else if (message instanceof Message.Counters counters) {
            Stats stats = counters.stats();
            out.u8(COUNTERS).varint(stats.flows()).varint(stats.asleep()).varint(stats.ticks());
            out.varint(stats.coarsePasses()).varint(stats.conditionChecks()).varint(stats.wakes());
        } else if (message instanceof Message.Welcome welcome) {
            out.u8(WELCOME).bool(welcome.resumed()).bool(welcome.missedEvents());
            out.text(welcome.name()).text(welcome.flow()).text(welcome.title());
            out.varint(welcome.patchIntervalMillis()).varint(welcome.lastPick());
            out.list(
                    welcome.variables(),
                    each -> out.text(each.name()).bool(each.countdown()).bool(each.local()));
            Message.StoryInfo story = welcome.story();
            if (version > 1 && story != null) {
                out.u8(version).text(story.file()).list(story.tags(), out::text);
                out.list(story.languages(), out::text).bool(story.listsVariables());
            }
        }
        return out.toBytes();
    }

    private static void encodeEvent(long number, RoomEvent event, WireWriter out) {
        if (event instanceof RoomEvent.Said line) {
            out.u8(LINE).varint(number).text(line.flow()).text(line.text()).list(line.tags(), out::text);
        } else if (event instanceof RoomEvent.Picked pick) {
            out.u8(PICKED).varint(number).text(pick.flow()).text(pick.player()).text(pick.text());
        } else if (event instanceof RoomEvent.Ended end) {
            out.u8(ENDED).varint(number).text(end.flow());
        } else if (event instanceof RoomEvent.Faulted fault) {
            Location at = fault.location();
            out.u8(FAULTED).varint(number).text(fault.flow()).text(fault.code()).text(fault.message());
            out.text(at.knot()).text(at.file()).varint(at.line()).varint(at.column());
        }
    }

    /** Returns null for a kind that a later version has added, and ignores fields that a later version has appended. */
    public static @Nullable Message decode(byte[] bytes) {
        WireReader in = new WireReader(bytes);
        return switch (in.u8()) {
            case WELCOME ->
                new Message.Welcome(
                        in.bool(),
                        in.bool(),
                        in.text(),
                        in.text(),
                        in.text(),
                        in.smallVarint(),
                        in.varint(),
                        in.list(() -> new RoomClient.Variable(in.text(), in.bool(), in.bool())),
                        in.hasMore() ? decodeStory(in) : null);
            case CHOICES -> decodeChoices(in);
            case VERDICT -> new Message.Verdict(in.varint(), in.bool());
            case PLAYERS -> new Message.Players(in.list(() -> new RoomClient.Player(in.text(), in.bool())));
            case COUNTERS ->
                new Message.Counters(new Stats(
                        in.smallVarint(), in.smallVarint(), in.varint(), in.varint(), in.varint(), in.varint()));
            case LINE ->
                new Message.Event(
                        in.varint(),
                        new RoomEvent.Said(in.text(), in.text(), in.list(in::text)),
                        in.hasMore() ? in.list(in::text) : List.of());
            case PICKED ->
                new Message.Event(in.varint(), new RoomEvent.Picked(in.text(), in.text(), in.text()), List.of());
            case ENDED -> new Message.Event(in.varint(), new RoomEvent.Ended(in.text()), List.of());
            case FAULTED ->
                new Message.Event(
                        in.varint(),
                        new RoomEvent.Faulted(
                                in.text(),
                                in.text(),
                                in.text(),
                                new Location(in.text(), in.text(), in.smallVarint(), in.smallVarint())),
                        List.of());
            case LANGUAGE -> new Message.LanguageSet(in.varint(), in.bool(), in.text(), in.bool(), in.bool());
            case RESTARTED -> new Message.Restarted(in.varint(), in.text());
            case NAMES -> new Message.Names(in.list(in::text));
            default -> null;
        };
    }

    private static Message.StoryInfo decodeStory(WireReader in) {
        int version = in.u8();
        if (version != ClientFrame.VERSION) {
            throw new MalformedException("the welcome names version " + version + ", which was not offered");
        }
        return new Message.StoryInfo(in.text(), in.list(in::text), in.list(in::text), in.bool());
    }

    private static Message.Choices decodeChoices(WireReader in) {
        RoomClient.Prompt prompt = new RoomClient.Prompt(
                in.text(), in.list(() -> new RoomClient.Offer(in.varint(), in.text(), in.list(in::text))), in.bool());
        if (!in.hasMore()) {
            return new Message.Choices(prompt, List.of(), null, 0);
        }
        List<List<String>> ids = in.list(() -> in.list(in::text));
        long deadline = in.varint();
        return new Message.Choices(prompt, ids, deadline == 0 ? null : deadline - 1, in.varint());
    }
}
