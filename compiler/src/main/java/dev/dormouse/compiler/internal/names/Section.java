package dev.dormouse.compiler.internal.names;

import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Parameter;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A knot, a stitch or a function, with the names inside it. The top of the story is a knot with an empty name. */
public final class Section implements Target {
    private final SectionNode node;
    private final @Nullable Section parent;
    private final String path;
    private final Map<String, Section> children = new LinkedHashMap<>();
    private final Map<String, Label> labels = new LinkedHashMap<>();
    private final Map<String, Label> labelsOfStitches = new HashMap<>();
    private final Map<String, Temp> temps = new LinkedHashMap<>();

    Section(SectionNode node, @Nullable Section parent) {
        this.node = node;
        this.parent = parent;
        this.path = parent == null ? "" : parent.pathOf(node.name().text());
    }

    @Override
    public Name name() {
        return node.name();
    }

    @Override
    public String kind() {
        if (isFunction()) {
            return "function";
        }
        return isStitch() ? "stitch" : "knot";
    }

    @Override
    public String path() {
        return path;
    }

    String pathOf(String inner) {
        return path.isEmpty() ? inner : path + "." + inner;
    }

    @Override
    public SectionNode node() {
        return node;
    }

    @Override
    public List<Parameter> parameters() {
        return node.parameters();
    }

    public @Nullable Section parent() {
        return parent;
    }

    public boolean isTop() {
        return parent == null;
    }

    public boolean isFunction() {
        return node.function();
    }

    public boolean isStitch() {
        return node.kind() == SectionNode.Kind.STITCH;
    }

    /** Whether the other section is this one, or is inside it. */
    public boolean encloses(Section other) {
        return other == this || (other.parent != null && encloses(other.parent));
    }

    public @Nullable Section child(String name) {
        return children.get(name);
    }

    public Collection<Section> children() {
        return children.values();
    }

    /** A label in its own weave, not in a stitch. */
    public @Nullable Label label(String name) {
        return labels.get(name);
    }

    public Collection<Label> labels() {
        return labels.values();
    }

    public @Nullable Temp temp(String name) {
        return temps.get(name);
    }

    /** Its parameters, then its temps. */
    public Collection<Temp> temps() {
        return temps.values();
    }

    /** What a path's first name means here: the nearest thing of that name, looking outwards. */
    public @Nullable Target nearest(String name) {
        Target found = labels.get(name);
        if (found == null) {
            found = name.equals(node.name().text()) ? this : inner(name);
        }
        return found == null && parent != null ? parent.nearest(name) : found;
    }

    /** What a name means after this section's name and a dot. A knot reaches into its stitches. */
    @Nullable
    Target inner(String name) {
        Target found = children.get(name);
        if (found == null) {
            found = labels.get(name);
        }
        return found == null ? labelsOfStitches.get(name) : found;
    }

    // Each add returns the symbol that already has the name, if there is one, and then changes nothing.

    @Nullable
    Section add(Section child) {
        return children.putIfAbsent(child.name().text(), child);
    }

    @Nullable
    Label add(Label label) {
        if (parent != null && !parent.isTop()) {
            parent.labelsOfStitches.putIfAbsent(label.name().text(), label);
        }
        return labels.putIfAbsent(label.name().text(), label);
    }

    @Nullable
    Temp add(Temp temp) {
        return temps.putIfAbsent(temp.name().text(), temp);
    }
}
