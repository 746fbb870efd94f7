package dev.dormouse.compiler.internal.names;

import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.Parameter;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.List;

/** Somewhere that can be diverted to, and whose visits can be read. */
public sealed interface Target extends Symbol permits Section, Target.Label {
    /** Its name in full, such as {@code knot.stitch.label}. */
    String path();

    /** The heading, choice or gather that declares it. */
    Node node();

    List<Parameter> parameters();

    /** The name of a choice or a gather. */
    record Label(Name name, WeavePoint node, Section section) implements Target {
        @Override
        public String path() {
            return section.pathOf(name.text());
        }

        @Override
        public List<Parameter> parameters() {
            return List.of();
        }

        @Override
        public String kind() {
            return node instanceof WeavePoint.Choice ? "choice" : "gather";
        }
    }
}
