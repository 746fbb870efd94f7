package dev.dormouse.runtime.internal.program;

import java.util.List;

/**
 * A whole story as instructions and tables, with every name resolved to an index. It starts at address 0.
 *
 * @param inkPaths encoded as {@link InkPathEntry} says, and read only to load one of ink's own saves; may be empty
 */
public record Bytecode(
        int[] code,
        List<String> strings,
        List<ListDefinition> listDefinitions,
        List<ListConstant> lists,
        List<Global> globals,
        List<Counter> counters,
        List<Scope> scopes,
        List<Place> places,
        List<External> externals,
        List<Condition> conditions,
        List<ChoiceSite> choices,
        List<SleepSite> sleeps,
        List<String> globalTags,
        SourceMap sourceMap,
        byte[] inkPaths) {

    /** The index or address that means "none". */
    public static final int NONE = -1;

    public Opcode opcodeAt(int address) {
        return Opcode.of(code[address]);
    }

    /** The address of the instruction after this one. */
    public int next(int address) {
        return address + opcodeAt(address).length();
    }

    /** The address just past a scope's code. */
    public int endOfScope(int scope) {
        return scope + 1 < scopes.size() ? scopes.get(scope + 1).start() : code.length;
    }

    /** How many values the instruction at an address pops in all. */
    public int pops(int address) {
        Opcode opcode = opcodeAt(address);
        int arguments = opcode.operands().indexOf(Operand.ARGUMENTS);
        return switch (opcode) {
            case CALL_EXTERNAL -> externals.get(code[address + 1]).parameters();
            case SLEEP -> sleeps.get(code[address + 1]).timed() ? 1 : 0;
            case CHOICE -> {
                ChoiceSite site = choices.get(code[address + 1]);
                yield (site.condition() == NONE ? 0 : 1) + (site.text() == ChoiceSite.COMPUTED_TEXT ? 1 : 0);
            }
            default -> opcode.fixedPops() + (arguments < 0 ? 0 : code[address + 1 + arguments]);
        };
    }

    /** The same story with another table of ink's paths. It plays alike with an empty one. */
    public Bytecode withInkPaths(byte[] table) {
        return new Bytecode(
                code,
                strings,
                listDefinitions,
                lists,
                globals,
                counters,
                scopes,
                places,
                externals,
                conditions,
                choices,
                sleeps,
                globalTags,
                sourceMap,
                table);
    }

    public CellLayout cells() {
        return new CellLayout(globals.size(), counters.size(), externals.size());
    }
}
