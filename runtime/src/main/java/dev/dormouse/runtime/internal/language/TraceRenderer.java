package dev.dormouse.runtime.internal.language;

import static dev.dormouse.runtime.internal.language.Language.INSTRUCTION_WORDS;
import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import org.jspecify.annotations.Nullable;

/** Puts the text of a trace together in a language. A unit with no template gives its source text. */
public final class TraceRenderer {
    /** A function that calls itself nests its units. Deeper than this, the line stays in the source's language. */
    private static final int MAX_DEPTH = 200;

    /** The same goes for more steps and characters than this, as repeating a slot can double the text at each level. */
    private static final int MAX_WORK = 1 << 22;

    private final UnitTrace trace;
    private final Language language;
    private final StringBuilder out = new StringBuilder(128);

    /** For each step, the next at its level: past the {@code CLOSE} for an {@code OPEN}, if it is in this trace. */
    private final int[] next;

    private boolean translated;
    private int depth;
    private long work;

    /** The length of the output without the blank pieces at its end. */
    private int wordsEnd;

    private TraceRenderer(UnitTrace trace, Language language) {
        this.trace = trace;
        this.language = language;
        next = new int[trace.size()];
        // Until a slot closes, its entry links to the slot around it.
        int open = NONE;
        for (int step = 0; step < next.length; step++) {
            next[step] = step + 1;
            if (trace.kind(step) == UnitTrace.OPEN) {
                next[step] = open;
                open = step;
            } else if (trace.kind(step) == UnitTrace.CLOSE && open != NONE) {
                int outer = next[open];
                next[open] = step + 1;
                open = outer;
            }
        }
        while (open != NONE) {
            int outer = next[open];
            next[open] = next.length + 1;
            open = outer;
        }
    }

    /** The text, with its spaces not yet collapsed; null if it is the source's. */
    public static @Nullable String render(UnitTrace trace, Language language) {
        TraceRenderer renderer = new TraceRenderer(trace, language);
        renderer.units(0, trace.size());
        return renderer.translated && renderer.work <= MAX_WORK ? renderer.out.toString() : null;
    }

    /** Renders the units and values that a line or a slot holds. */
    private void units(int from, int to) {
        work += ++depth > MAX_DEPTH ? MAX_WORK : 0;
        int start = out.length();
        int step = from;
        while (step < to && ++work <= MAX_WORK) {
            int kind = trace.kind(step);
            if (kind == UnitTrace.VALUE || kind == UnitTrace.TERM) {
                trimFunctionOutput(start, from, step);
                value(step++);
                start = out.length();
                continue;
            }
            int end = next[step];
            while (end < to && !endsUnit(trace.kind(end))) {
                end = next[end];
            }
            unit(step, Math.min(end, to));
            step = end;
        }
        if (to < trace.size()) {
            trimFunctionOutput(start, from, to);
        }
        depth--;
    }

    private static boolean endsUnit(int kind) {
        return kind == UnitTrace.UNIT || kind == UnitTrace.CLOSE || kind == UnitTrace.VALUE || kind == UnitTrace.TERM;
    }

    /** As in ink, a function's output loses the blank pieces at its end. */
    private void trimFunctionOutput(int start, int from, int to) {
        if (to > from && depth > 1) {
            out.setLength(Math.max(start, wordsEnd));
        }
    }

    private void value(int step) {
        String text = trace.text(step);
        if (trace.kind(step) == UnitTrace.VALUE) {
            append(text);
            return;
        }
        String translation = language.constantText(trace.subject(step));
        translated |= translation != null;
        appendSource(translation == null ? text : translation);
    }

    /** A unit that starts with a {@code CLOSE} began on an earlier line. */
    private void unit(int from, int to) {
        boolean resumed = trace.kind(from) == UnitTrace.CLOSE;
        boolean named = resumed || trace.kind(from) == UnitTrace.UNIT;
        int template = named ? language.template(trace.subject(from)) : NONE;
        int cut = NONE;
        for (int step = from; step < to; step = next[step]) {
            cut = next[step] > next.length ? trace.number(step) : cut;
        }
        int start = template >= 0 && resumed ? splitPoint(template, trace.number(from)) : template;
        int stop = template >= 0 && cut != NONE ? splitPoint(template, cut) : Integer.MAX_VALUE;
        if (start >= 0 && stop >= 0) {
            translated = true;
            run(start, stop, from, to);
            return;
        }
        for (int step = from; step < to; step = next[step]) {
            if (trace.kind(step) == UnitTrace.TEXT) {
                appendSource(trace.text(step));
            } else if (trace.kind(step) == UnitTrace.OPEN) {
                slot(step);
            }
        }
    }

    /**
     * Where a template prints a slot in which a line ends. Negative unless it does so once, with the other slots on
     * the same sides as in the source, since each line knows only its own values.
     */
    private int splitPoint(int template, int slot) {
        int[] code = language.code();
        int found = NONE;
        for (int at = template; code[at] != Language.END; at += INSTRUCTION_WORDS) {
            int used = code[at + 1];
            if (code[at] == Language.SLOT && (found == NONE ? used > slot : used <= slot)) {
                return NONE;
            }
            found = code[at] == Language.SLOT && used == slot ? at : found;
        }
        return found;
    }

    /** Runs a template's instructions, up to and including the one at {@code stop}, for the unit in a range of steps. */
    private void run(int start, int stop, int from, int to) {
        int[] code = language.code();
        int at = start;
        while (at <= stop && code[at] != Language.END && ++work <= MAX_WORK) {
            int first = code[at + 1];
            int second = code[at + 2];
            boolean goesOn = true;
            switch (code[at]) {
                case Language.TEXT -> append(language.texts().get(second));
                case Language.SLOT -> slot(find(UnitTrace.OPEN, first, from, to));
                case Language.NUMBER -> append(minus(argument(first, from, to), second));
                case Language.JUMP -> goesOn = false;
                case Language.IF_BRANCH -> {
                    int taken = find(UnitTrace.BRANCH, first, from, to);
                    goesOn = taken != NONE && trace.subject(taken) == second;
                }
                default -> goesOn = test(code[at], argument(first, from, to), second);
            }
            at = goesOn ? at + INSTRUCTION_WORDS : code[at + 3];
        }
    }

    private boolean test(int operation, String argument, int operand) {
        if (operation == Language.IF_TEXT || operation == Language.IF_EQUAL) {
            return argument.equals(
                    operation == Language.IF_TEXT ? language.texts().get(operand) : Integer.toString(operand));
        }
        PluralRules rules = operation == Language.IF_CARDINAL ? language.cardinals() : language.ordinals();
        int category = rules.categoryOf(minus(argument, operand >> Language.CATEGORY_BITS));
        return category == (operand & ((1 << Language.CATEGORY_BITS) - 1));
    }

    /** Only a whole number has an offset taken from it. */
    private static String minus(String number, int offset) {
        return offset == 0 || !PluralRules.isNumber(number) || number.indexOf('.') >= 0
                ? number
                : Long.toString(Long.parseLong(number) - offset);
    }

    /** An argument's text in the source's language; empty if its slot did not run. */
    private String argument(int argument, int from, int to) {
        if (argument < 0) {
            int variable = find(UnitTrace.VARIABLE, ~argument, from, to);
            return variable == NONE ? "" : trace.text(variable);
        }
        int open = find(UnitTrace.OPEN, argument, from, to);
        StringBuilder text = new StringBuilder();
        for (int step = open + 1; open != NONE && step < next[open] - 1; step++) {
            text.append(trace.kind(step) == UnitTrace.VARIABLE ? "" : trace.text(step));
        }
        return text.toString().trim();
    }

    private int find(int kind, int number, int from, int to) {
        for (int step = from; step < to; step = next[step]) {
            work++;
            if (trace.kind(step) == kind
                    && (kind == UnitTrace.VARIABLE ? trace.subject(step) : trace.number(step)) == number) {
                return step;
            }
        }
        return NONE;
    }

    private void slot(int open) {
        if (open != NONE) {
            units(open + 1, next[open] - 1);
        }
    }

    private void appendSource(String text) {
        if (language.isPseudo()) {
            translated = true;
            PseudoLocalizer.append(text, out);
            noteAppended(text);
        } else {
            append(text);
        }
    }

    private void append(String text) {
        out.append(text);
        noteAppended(text);
    }

    private void noteAppended(String text) {
        work += text.length();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) != ' ' && text.charAt(i) != '\t') {
                wordsEnd = out.length();
                return;
            }
        }
    }
}
