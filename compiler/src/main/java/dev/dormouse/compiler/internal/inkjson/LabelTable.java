package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.internal.program.CodeWriter;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The labels for the points where diverts land. Each spliced copy of a start text has its own. */
final class LabelTable {
    private final ContainerClassifier classifier;
    private final CodeWriter code;
    private final Map<Container, Int2ObjectMap<Label>> shared = new HashMap<>();
    private Map<Container, Int2ObjectMap<Label>> ofCopy = new HashMap<>();
    private @Nullable Container copied;

    LabelTable(ContainerClassifier classifier, CodeWriter code) {
        this.classifier = classifier;
        this.code = code;
    }

    Label fresh(Container holder) {
        return new Label(code.newLabel(), classifier.of(holder).section());
    }

    Label at(Container container, int index) {
        return (isInCopy(container) ? ofCopy : shared)
                .computeIfAbsent(container, unused -> new Int2ObjectOpenHashMap<>())
                .computeIfAbsent(index, unused -> fresh(container));
    }

    /** The label before a counted container's visit. */
    Label before(Container container) {
        return isInCopy(container)
                ? at(container, NONE)
                : requireNonNull(classifier.of(container).start());
    }

    boolean isCopying() {
        return copied != null;
    }

    void beginCopy(Container startText) {
        copied = startText;
        ofCopy = new HashMap<>();
    }

    void endCopy() {
        copied = null;
    }

    private boolean isInCopy(Container container) {
        return copied != null && copied.encloses(container);
    }
}
