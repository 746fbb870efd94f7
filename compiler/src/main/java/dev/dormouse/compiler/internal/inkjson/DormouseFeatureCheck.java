package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Refuses a story that was written for Dormouse. Its export would play, but no flow in it would ever sleep. */
final class DormouseFeatureCheck {
    private static final List<String> BUILT_INS = List.of(
            "SLEEP_UNTIL",
            "SLEEP_UNTIL_OR",
            "SLEEP_FOR",
            "SPAWN",
            "SPAWN_WITH",
            "SPAWN_WITH2",
            "SPAWN_WITH3",
            "STOP",
            "NOW",
            "PLAYER",
            "PLAYERS");
    private static final Set<String> TAGS = Set.of("@local", "@player", "@priority", "@secret", "@countdown", "@host");

    /** The stand-ins come as a set, whereas a story may well have an empty {@code STOP} or {@code NOW} of its own. */
    private static final int FEWEST_STAND_INS = 3;

    private DormouseFeatureCheck() {}

    static void refuse(Container root, ContainerUsage survey) {
        List<Container> standIns = new ArrayList<>();
        // A sleep that does nothing has no other use, even if it was copied from the set by itself.
        boolean sleeps = false;
        for (String name : BUILT_INS) {
            Container function = root.named.get(name);
            if (function != null && doesNothing(function)) {
                standIns.add(function);
                sleeps |= name.startsWith("SLEEP_");
            }
        }
        for (Container standIn : standIns) {
            if ((sleeps || standIns.size() >= FEWEST_STAND_INS) && survey.has(standIn, ContainerUsage.Use.CALLED)) {
                throw ImportCode.NEEDS_SOURCE.at(
                        standIn.offset(),
                        "this story calls `" + standIn.name + "`, which here is a stand-in that does nothing");
            }
        }
        refuseTags(root);
    }

    /** Whether it only takes its arguments and returns a constant. */
    private static boolean doesNothing(Container function) {
        for (Content entry : function.content) {
            if (!(entry instanceof Item item && isIdle(item))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isIdle(Item item) {
        return switch (item.kind()) {
            case DECLARE_TEMP, BEGIN_EXPRESSION, END_EXPRESSION, BEGIN_STRING, END_STRING -> true;
            case INT, FLOAT, BOOL, VOID -> true;
            case TEXT -> item.text().isBlank();
            default -> item.is(Opcode.RETURN);
        };
    }

    private static void refuseTags(Container container) {
        for (int i = 0; i < container.content.size(); i++) {
            String tag = Tags.startingAt(container, i);
            if (tag != null && tag.startsWith("@") && TAGS.contains(tag.split("\\s", 2)[0])) {
                throw ImportCode.NEEDS_SOURCE.at(
                        container.content.get(i).offset(),
                        "this story has the tag `#" + tag + "`, which here means nothing");
            }
        }
        for (Container child : container.children()) {
            refuseTags(child);
        }
    }
}
