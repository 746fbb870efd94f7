package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.internal.program.CodeWriter;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/** The labels for the points where diverts land. Each spliced copy of a start text has its own. */
final class LabelTable {
    private final ContainerClassifier classifier;
    private final CodeWriter code;

    /** By a container's number in the high half and an index in the low. */
    private final Long2ObjectMap<Label> shared = new Long2ObjectOpenHashMap<>();

    private Long2ObjectMap<Label> ofCopy = new Long2ObjectOpenHashMap<>();
    private @Nullable Container copied;

    LabelTable(ContainerClassifier classifier, CodeWriter code) {
        this.classifier = classifier;
        this.code = code;
    }

    Label fresh(Container holder) {
        return new Label(code.newLabel(), classifier.of(holder).section());
    }

    Label at(Container container, int index) {
        Long2ObjectMap<Label> labels = isInCopy(container) ? ofCopy : shared;
        long key = (long) container.number << Integer.SIZE | Integer.toUnsignedLong(index);
        Label label = labels.get(key);
        if (label == null) {
            label = fresh(container);
            labels.put(key, label);
        }
        return label;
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
        ofCopy = new Long2ObjectOpenHashMap<>();
    }

    void endCopy() {
        copied = null;
    }

    private boolean isInCopy(Container container) {
        return copied != null && copied.encloses(container);
    }
}
