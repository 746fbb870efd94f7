package dev.dormouse.runtime.internal.vm;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.format.TextList;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.language.StoredTrace;
import dev.dormouse.runtime.internal.language.TraceRenderer;
import dev.dormouse.runtime.internal.language.UnitIndex;
import dev.dormouse.runtime.internal.language.UnitTrace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text of a line or a choice as units and values, which can be shown in any language at any time. Immutable. */
public final class Wording {
    /** Every {@code Line} and {@code Choice} that a story gives is one of these. */
    public interface Holder {
        Wording wording();
    }

    private static final String LINE = "line";
    private static final String CHOICE = "choice";

    private final UnitIndex units;
    private final String source;

    /** The unit that made all the text, if there is no trace. */
    private final int unit;

    private final @Nullable UnitTrace trace;
    private final boolean choice;

    Wording(UnitIndex units, String source, int unit, @Nullable UnitTrace trace, boolean choice) {
        this.units = units;
        this.source = source;
        this.unit = unit;
        this.trace = trace;
        this.choice = choice;
    }

    /** Text that is the same in every language, such as a line that an earlier release stored. */
    public static Wording ofText(Executable program, String text) {
        return new Wording(program.units(), text, NONE, null, false);
    }

    public String in(Language language) {
        return language.isSource() ? source : text(units, source, unit, trace, choice, language);
    }

    /** As {@link #in}, for a language other than the source's, with no object to make. */
    static String text(
            UnitIndex units, String source, int unit, @Nullable UnitTrace trace, boolean choice, Language language) {
        String shown = trace == null ? language.shownText(unit) : trace.shownText(language, choice, source);
        return shown == null ? new Wording(units, source, unit, trace, choice).render(language) : shown;
    }

    private String render(Language language) {
        String constant = trace == null && isPlain() ? language.constantText(unit) : null;
        UnitTrace steps = constant == null ? steps() : null;
        String text = steps == null ? constant : TraceRenderer.render(steps, language);
        String shown = text == null ? null : choice ? Spaces.trim(text) : Spaces.normalize(text);
        if (trace != null) {
            trace.keepShownText(language, choice, shown);
        } else if (constant != null) {
            language.keepShownText(unit, shown);
        }
        return shown == null ? source : shown;
    }

    public List<String> ids() {
        return trace == null ? units.idsOf(unit) : trace.ids(units);
    }

    private boolean isPlain() {
        return unit != NONE && units.isPlain(unit);
    }

    @Nullable
    UnitTrace steps() {
        if (trace != null || unit == NONE) {
            return trace;
        }
        UnitTrace.Builder steps = new UnitTrace.Builder();
        if (isPlain()) {
            steps.add(UnitTrace.UNIT, unit, 0, "");
            steps.add(UnitTrace.TEXT, unit, 0, source);
        } else {
            steps.add(UnitTrace.ID, unit, 0, "");
        }
        return steps.build();
    }

    /** The bytes name units by id, so an edited story can read them. They can hold text that a reader is not shown. */
    public byte[] toBytes() {
        List<String> texts = new ArrayList<>();
        texts.add(choice ? CHOICE : LINE);
        texts.add(source);
        UnitTrace steps = steps();
        if (steps != null) {
            texts.addAll(StoredTrace.write(steps, units));
        }
        return TextList.encode(texts);
    }

    /**
     * Reads what {@link #toBytes} gave.
     *
     * @throws IllegalArgumentException if the bytes are damaged
     */
    public static Wording fromBytes(Executable program, byte[] bytes) {
        List<String> texts = TextList.decode(bytes);
        if (texts.size() < 2 || !(texts.get(0).equals(LINE) || texts.get(0).equals(CHOICE))) {
            throw new IllegalArgumentException("these bytes are not a stored line or choice");
        }
        UnitTrace trace = StoredTrace.read(texts.subList(2, texts.size()), program.units());
        return new Wording(
                program.units(), texts.get(1), NONE, trace, texts.get(0).equals(CHOICE));
    }
}
