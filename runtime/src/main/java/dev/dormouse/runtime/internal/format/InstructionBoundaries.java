package dev.dormouse.runtime.internal.format;

import static dev.dormouse.runtime.internal.format.Verifier.require;
import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.InvalidBytecodeException;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.Arrays;

/** Splits unverified code into scopes and instructions, to tell which numbers are valid addresses. */
final class InstructionBoundaries {
    /** A call frame has 22 bits for its scope. */
    private static final int MAX_SCOPES = 1 << 22;

    private final int[] scopes;

    InstructionBoundaries(Bytecode bytecode) {
        int[] code = bytecode.code();
        scopes = new int[code.length];
        Arrays.fill(scopes, NONE);
        require(!bytecode.scopes().isEmpty(), "there is no code");
        require(bytecode.scopes().size() <= MAX_SCOPES, "there are more knots than a story can have");
        int address = 0;
        for (int scope = 0; scope < bytecode.scopes().size(); scope++) {
            int end = bytecode.endOfScope(scope);
            require(
                    bytecode.scopes().get(scope).start() == address && address < end && end <= code.length,
                    "the scopes do not follow one another");
            int last = address;
            while (address < end) {
                require(Opcode.isOpcode(code[address]), address, "there is an unknown instruction");
                scopes[address] = scope;
                last = address;
                address = bytecode.next(address);
            }
            require(address == end && !bytecode.opcodeAt(last).fallsThrough(), last, "code runs off its scope");
        }
    }

    /** The scope of the instruction at an address; fails if none starts there. */
    int scopeAt(int address) {
        if (address < 0 || address >= scopes.length || scopes[address] == NONE) {
            throw new InvalidBytecodeException("no instruction starts at " + address);
        }
        return scopes[address];
    }
}
