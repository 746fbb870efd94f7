package dev.dormouse.runtime.internal.save.ink;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.InkPathEntry;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import java.util.BitSet;

/** Compares the line that an ink save had just output with the lines of the story, to notice and follow an edit. */
final class LineText {
    private static final int TAG_LENGTH = Opcode.BEGIN_TAG.length() + Opcode.TEXT.length() + Opcode.END_TAG.length();

    private final Conversion conversion;
    private final BitSet jumpTargets = new BitSet();

    LineText(Conversion conversion) {
        this.conversion = conversion;
        Bytecode bytecode = conversion.bytecode;
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            Operand operand = bytecode.opcodeAt(address).firstOperand();
            if (operand == Operand.NEAR_ADDRESS || operand == Operand.FAR_ADDRESS) {
                jumpTargets.set(bytecode.code()[address + 1]);
            }
        }
    }

    /** The text in a flow's output stream, without its tags. Empty unless the line has ended. */
    static String lastOutput(SaveNode flow) {
        StringBuilder line = new StringBuilder();
        boolean inTag = false;
        for (SaveNode item : flow.get("outputStream").elements()) {
            if ("#".equals(item.raw()) || "/#".equals(item.raw())) {
                inTag = "#".equals(item.raw());
            } else if (!inTag && ValueConverter.isString(item)) {
                line.append(ValueConverter.string(item));
            }
        }
        return line.indexOf("\n") < 0 ? "" : line.toString().trim();
    }

    /** The constant text that always ends the line before an address; empty if there is none. */
    String before(int address) {
        int at = address - Opcode.NEWLINE.length();
        if (!conversion.isAt(at, Opcode.NEWLINE)) {
            return "";
        }
        while (!jumpTargets.get(at)) {
            int previous = at - Opcode.TEXT.length();
            if (conversion.isAt(previous, Opcode.OLD_TAG)) {
                at = previous;
            } else if (isPlainTag(at - TAG_LENGTH)) {
                at -= TAG_LENGTH;
            } else {
                return conversion.isAt(previous, Opcode.TEXT)
                        ? conversion.stringAt(previous).trim()
                        : "";
            }
        }
        return "";
    }

    private boolean isPlainTag(int start) {
        return conversion.isAt(start, Opcode.BEGIN_TAG)
                && conversion.isAt(start + 1, Opcode.TEXT)
                && conversion.isAt(start + TAG_LENGTH - 1, Opcode.END_TAG);
    }

    /** The address after the only line of a section that has most of this text, or {@link Bytecode#NONE}. */
    int find(String output, String section) {
        int found = NONE;
        for (PathTable.ResumePoint point : conversion.paths.points) {
            int address = point.address();
            if (point.kind() == InkPathEntry.LINE
                    && address != found
                    && conversion.sectionAt(address).equals(section)) {
                String text = before(address);
                if (2 * text.length() > output.length() && output.endsWith(text)) {
                    if (found != NONE) {
                        return NONE;
                    }
                    found = address;
                }
            }
        }
        return found;
    }
}
