package dev.dormouse.runtime.internal.sync.client;

import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import dev.dormouse.runtime.internal.sync.wire.ValueCodec;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A client's copy of the room's variables. */
final class Replica {
    /** {@code time} is the exact value, if it is a time. */
    record Copy(Value value, @Nullable Duration time) {}

    private final Map<String, Copy> shown = new HashMap<>();
    private final Map<String, Copy> received = new LinkedHashMap<>();
    private final Map<String, WireWriter> fragments = new HashMap<>();
    private List<RoomClient.Variable> variables = List.of();

    List<RoomClient.Variable> variables() {
        return variables;
    }

    @Nullable
    Copy get(String name) {
        return shown.get(name);
    }

    /** Starts on a new link. If the seat was resumed, the old values stay visible until they are replaced. */
    void restart(List<RoomClient.Variable> announced, boolean sameWorld) {
        variables = announced;
        received.clear();
        fragments.clear();
        if (sameWorld) {
            shown.keySet()
                    .retainAll(announced.stream().map(RoomClient.Variable::name).collect(Collectors.toSet()));
        } else {
            shown.clear();
        }
    }

    void read(byte[] entries) {
        WireReader in = new WireReader(entries);
        while (in.hasMore()) {
            int id = in.smallVarint();
            if (id >= variables.size()) {
                throw new MalformedException("there is no variable " + id);
            }
            String name = variables.get(id).name();
            long head = in.varint();
            if (ValueCodec.isFragment(head)) {
                addFragment(name, in.raw(ValueCodec.fragmentLength(head)), ValueCodec.isLastFragment(head));
            } else if (ValueCodec.isTime(head)) {
                long millis = ValueCodec.decodeTime(in);
                received.put(name, new Copy(ValueCodec.asFloat(millis), Duration.ofMillis(millis)));
            } else {
                received.put(name, new Copy(ValueCodec.decode(head, in), null));
            }
        }
    }

    private void addFragment(String name, byte[] fragment, boolean last) {
        WireWriter pieces =
                fragments.computeIfAbsent(name, unused -> new WireWriter()).raw(fragment);
        if (pieces.size() > MessageStream.MAX_MESSAGE_BYTES) {
            throw new MalformedException("the value of `" + name + "` is too large");
        }
        if (last) {
            fragments.remove(name);
            WireReader joined = new WireReader(pieces.toBytes());
            received.put(name, new Copy(ValueCodec.decode(joined.varint(), joined), null));
        }
    }

    /** Applies all received values before reporting any change, so that a listener never sees a partial update. */
    void show(BiConsumer<String, Value> onChange) {
        List<Map.Entry<String, Value>> changes = new ArrayList<>();
        received.forEach((name, copy) -> {
            if (!copy.equals(shown.put(name, copy))) {
                changes.add(Map.entry(name, copy.value));
            }
        });
        received.clear();
        changes.forEach(change -> onChange.accept(change.getKey(), change.getValue()));
    }
}
