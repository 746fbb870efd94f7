package dev.dormouse.compiler.internal.names;

import dev.dormouse.compiler.internal.names.Symbol.Constant;
import dev.dormouse.compiler.internal.names.Symbol.External;
import dev.dormouse.compiler.internal.names.Symbol.GlobalVariable;
import dev.dormouse.compiler.internal.names.Symbol.ListItem;
import dev.dormouse.compiler.internal.names.Symbol.ListType;
import dev.dormouse.compiler.internal.names.Symbol.Variable;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Path;
import dev.dormouse.compiler.internal.syntax.StoryNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a story declares, in source order. */
public final class SymbolTable {
    final List<Section> sections = new ArrayList<>();
    final Map<String, GlobalVariable> globals = new LinkedHashMap<>();
    final Map<String, Constant> constants = new LinkedHashMap<>();
    final Map<String, ListType> lists = new LinkedHashMap<>();
    final Map<String, List<ListItem>> itemsByName = new HashMap<>();
    final Map<String, External> externals = new LinkedHashMap<>();
    final Set<String> namesInBrokenLines = new HashSet<>();

    SymbolTable() {}

    /** Gathers a story's declarations, and reports those that are made twice. */
    public static SymbolTable of(StoryNode story, Diagnostics diagnostics) {
        return new DeclarationCollector(diagnostics).declare(story);
    }

    public Section top() {
        return sections.get(0);
    }

    /** The top of the story, then each knot followed by its stitches. */
    public List<Section> sections() {
        return sections;
    }

    public Collection<GlobalVariable> globals() {
        return globals.values();
    }

    public Collection<Constant> constants() {
        return constants.values();
    }

    public Collection<ListType> lists() {
        return lists.values();
    }

    public Collection<External> externals() {
        return externals.values();
    }

    public @Nullable GlobalVariable global(String name) {
        return globals.get(name);
    }

    public @Nullable Constant constant(String name) {
        return constants.get(name);
    }

    public @Nullable ListType list(String name) {
        return lists.get(name);
    }

    public @Nullable External external(String name) {
        return externals.get(name);
    }

    /** As in ink, the temps of the top of the story can be named from anywhere, and a knot's not from its stitches. */
    public @Nullable Variable variable(String name, Section from) {
        Variable found = from.temp(name);
        if (found == null) {
            found = globals.get(name);
        }
        return found == null ? top().temp(name) : found;
    }

    public @Nullable Target target(Path path, Section from) {
        List<Name> segments = path.names();
        Target found = from.nearest(segments.get(0).text());
        for (int i = 1; i < segments.size(); i++) {
            found = found instanceof Section section
                    ? section.inner(segments.get(i).text())
                    : null;
        }
        return found;
    }

    /** What a name means when it is called. */
    public @Nullable Referent callee(String name, Section from) {
        BuiltIn builtIn = BuiltIn.named(name);
        if (builtIn != null && !builtIn.isAddition()) {
            return builtIn;
        }
        Symbol own = list(name);
        if (own == null) {
            own = external(name);
        }
        Target place = from.nearest(name);
        if (own == null && place instanceof Section section && section.isFunction()) {
            own = place;
        }
        if (own == null) {
            own = variable(name, from);
        }
        if (own != null) {
            return own;
        }
        // Any name that a story declares wins over a built-in that came after the first release.
        boolean hidden = builtIn != null
                && builtIn.origin() == Origin.LATER_RELEASE
                && (place != null || constant(name) != null || !items(name).isEmpty());
        return builtIn != null && !hidden ? builtIn : place;
    }

    /** The items that have a name, one for each list. */
    public List<ListItem> items(String name) {
        return itemsByName.getOrDefault(name, List.of());
    }

    /** The items that {@code item} or {@code list.item} could mean. */
    public List<ListItem> items(Path path) {
        List<Name> segments = path.names();
        if (segments.size() == 1) {
            return items(segments.get(0).text());
        }
        ListType list = segments.size() == 2 ? lists.get(segments.get(0).text()) : null;
        ListItem item = list == null ? null : list.items().get(segments.get(1).text());
        return item == null ? List.of() : List.of(item);
    }

    /**
     * Whether a line that did not parse may have declared this name, so that its absence is not reported as a second
     * error.
     */
    public boolean mayBeDeclared(String name) {
        return namesInBrokenLines.contains(name);
    }
}
