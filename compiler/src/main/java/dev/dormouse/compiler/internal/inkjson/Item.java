package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.compiler.internal.layout.InkPosition;
import dev.dormouse.runtime.internal.program.Opcode;
import org.jspecify.annotations.Nullable;

/** A value or an instruction of ink's runtime. Its kind says what the text and the number mean. */
final class Item implements Content {
    /** Flags of a divert, a call or a tunnel. */
    static final int THROUGH_VARIABLE = 1;

    static final int CONDITIONAL = 2;

    /** Flags of a choice, as the JSON has them. */
    static final int HAS_CONDITION = 1;

    static final int HAS_START_TEXT = 2;
    static final int HAS_CHOICE_ONLY_TEXT = 4;
    static final int FALLBACK = 8;
    static final int ONCE_ONLY = 16;

    enum Kind {
        TEXT,
        INT,
        /** The number holds its bits. */
        FLOAT,
        BOOL,
        VOID,
        /** The number is an index into {@link JsonStory#listLiterals}. */
        LIST,
        /** A divert target as a value; the text is its path. */
        TARGET,
        /** A variable passed by {@code ref}. */
        POINTER,
        /** Does just what the opcode with this number does. */
        OPERATION,
        NOTHING,
        BEGIN_EXPRESSION,
        END_EXPRESSION,
        BEGIN_STRING,
        END_STRING,
        TUNNEL_RETURN,
        VISIT_INDEX,
        SHUFFLE,
        THREAD,
        DIVERT,
        CALL,
        TUNNEL,
        /** The number counts its arguments. */
        EXTERNAL,
        CHOICE,
        /** Runs the start text of a choice, at this path, and comes back. See {@link StartTexts}. */
        START_TEXT,
        GET,
        GET_VISITS,
        DECLARE_GLOBAL,
        DECLARE_TEMP,
        ASSIGN,
        /** A whole tag, as formats before 21 have it. */
        TAG
    }

    private final Kind kind;
    private final int offset;
    private final String text;
    private final int number;

    /** Where its path leads, once {@link Pointer} has followed it. */
    @Nullable
    Pointer target;

    /** Where one of ink's own saves can resume after it. */
    @Nullable
    InkPosition after;

    Item(Kind kind, int offset, String text, int number) {
        this.kind = kind;
        this.offset = offset;
        this.text = text;
        this.number = number;
    }

    Kind kind() {
        return kind;
    }

    @Override
    public int offset() {
        return offset;
    }

    String text() {
        return text;
    }

    int number() {
        return number;
    }

    boolean has(int flag) {
        return (number & flag) != 0;
    }

    boolean is(Opcode opcode) {
        return kind == Kind.OPERATION && number == opcode.ordinal();
    }
}
