package dev.dormouse.runtime.internal.save.outline;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.program.Scope;
import dev.dormouse.runtime.internal.vm.Executable;

/** Extracts the writer's words from the bytecode: text, and the names of variables and targets. */
final class TextExtractor {
    /** How many instructions to look at for one anchor, which keeps outlining linear. */
    private static final int MAX_INSTRUCTIONS = 80;

    /** Fewer words cannot tell one choice from another. */
    private static final int MIN_REPLY_WORDS = 3;

    private final Executable program;
    private final Bytecode bytecode;
    private final int[] code;

    TextExtractor(Executable program) {
        this.program = program;
        bytecode = program.bytecode();
        code = bytecode.code();
    }

    void addWordsAt(int address, WordSketch to) {
        switch (bytecode.opcodeAt(address)) {
            case TEXT, OLD_TAG, PUSH_STRING -> to.addText(bytecode.strings().get(code[address + 1]));
            case CHOICE -> to.addText(plainText(bytecode.choices().get(code[address + 1])));
            default -> to.addWord(nameAt(address));
        }
    }

    /** Empty if the text is computed. */
    String plainText(ChoiceSite site) {
        return site.text() == ChoiceSite.COMPUTED_TEXT ? "" : bytecode.strings().get(site.text());
    }

    /** The name that an instruction mentions, or empty. */
    String nameAt(int address) {
        Opcode opcode = bytecode.opcodeAt(address);
        int operand = opcode.length() > 1 ? code[address + 1] : 0;
        return switch (opcode) {
            case GET_GLOBAL, SET_GLOBAL, REF_GLOBAL ->
                bytecode.globals().get(operand).name();
            case GET_TEMP, REF_TEMP -> scopeAt(address).temps().get(operand);
            case GET_VISITS, GET_TURNS_SINCE ->
                lastName(bytecode.counters().get(operand).path());
            case PUSH_PLACE -> lastName(program.place(operand).path());
            case DIVERT, CALL, TUNNEL -> lastName(scopeAt(operand).path());
            case CALL_EXTERNAL -> bytecode.externals().get(operand).name();
            default -> "";
        };
    }

    static String lastName(String path) {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    private Scope scopeAt(int address) {
        return bytecode.scopes().get(program.scopeAt(address));
    }

    /** A sketch of what a flow would print next from an address, without any prefix that repeats {@code echoed}. */
    long following(int from, WordSketch echoed) {
        return following(from, echoed, Integer.MAX_VALUE);
    }

    /** The same for a choice, but ending with its own first line, as what comes after may belong to a gather. */
    long reply(ChoiceSite site, WordSketch echoed) {
        return following(site.target(), echoed, MIN_REPLY_WORDS);
    }

    private long following(int from, WordSketch echoed, int enoughAtLineEnd) {
        WordSketch words = new WordSketch();
        int address = from;
        for (int scanned = 0;
                scanned < MAX_INSTRUCTIONS && address != NONE && !words.fillsSketchAfter(echoed);
                scanned++) {
            if (bytecode.opcodeAt(address) == Opcode.NEWLINE && words.sizeAfter(echoed) >= enoughAtLineEnd) {
                break;
            }
            addWordsAt(address, words);
            address = onward(address);
        }
        return words.sketchAfter(echoed);
    }

    /** Where a flow goes next in its scope if every condition holds, or {@link Bytecode#NONE}. */
    private int onward(int address) {
        Opcode opcode = bytecode.opcodeAt(address);
        return switch (opcode) {
            case JUMP -> code[address + 1];
            case SLEEP -> bytecode.sleeps().get(code[address + 1]).resume();
            default -> opcode.fallsThrough() ? bytecode.next(address) : NONE;
        };
    }

    /** The names, numbers and operators of a condition; none for {@link Bytecode#NONE}. */
    WordSketch condition(int index) {
        WordSketch words = new WordSketch();
        if (index != NONE) {
            Condition condition = bytecode.conditions().get(index);
            for (int address = condition.start(); address < condition.end(); address = bytecode.next(address)) {
                int before = words.size();
                addWordsAt(address, words);
                if (words.size() == before) {
                    Opcode opcode = bytecode.opcodeAt(address);
                    words.addWord(opcode == Opcode.PUSH_INT ? Integer.toString(code[address + 1]) : opcode.name());
                }
            }
        }
        return words;
    }

    /** A hash of what is left of a choice when all its prose is rewritten. */
    int logic(ChoiceSite site) {
        WordSketch words = condition(site.condition()).addWord(site.onceOnly() ? "*" : "+");
        words.addWord(site.fallback() ? "->" : "");
        int address = site.target();
        for (int scanned = 0; scanned < MAX_INSTRUCTIONS && address != NONE; scanned++) {
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode != Opcode.GET_GLOBAL && opcode != Opcode.GET_TEMP) {
                words.addWord(nameAt(address));
            }
            address = opcode == Opcode.CHOICE ? NONE : onward(address);
        }
        return words.hash();
    }

    /** Adds the words of a sequence's elements, and gives the address after them. */
    int addElements(int advance, WordSketch to) {
        int scopeEnd = bytecode.endOfScope(program.scopeAt(advance));
        int end = NONE;
        int address = advance;
        for (int scanned = 0;
                scanned < MAX_INSTRUCTIONS && bytecode.next(address) < scopeEnd && (end == NONE || address < end);
                scanned++) {
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode.operands().contains(Operand.NEAR_ADDRESS)) {
                end = Math.max(end, code[address + 1]);
            }
            addWordsAt(address, to);
            address = bytecode.next(address);
        }
        return address;
    }
}
