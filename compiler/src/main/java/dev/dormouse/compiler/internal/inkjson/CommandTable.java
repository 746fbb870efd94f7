package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.HashMap;
import java.util.Map;

/** The commands and operators that the JSON writes as bare strings. */
final class CommandTable {
    private static final Map<String, Item> COMMANDS = new HashMap<>();

    static {
        add("\n", Kind.TEXT);
        add("void", Kind.VOID);
        add("nop", Kind.NOTHING);
        add("ev", Kind.BEGIN_EXPRESSION);
        add("/ev", Kind.END_EXPRESSION);
        add("str", Kind.BEGIN_STRING);
        add("/str", Kind.END_STRING);
        add("->->", Kind.TUNNEL_RETURN);
        add("visit", Kind.VISIT_INDEX);
        add("seq", Kind.SHUFFLE);
        add("thread", Kind.THREAD);
        add("out", Opcode.PRINT);
        add("du", Opcode.DUPLICATE);
        add("pop", Opcode.POP);
        add("~ret", Opcode.RETURN);
        add("done", Opcode.DONE);
        add("end", Opcode.END);
        add("<>", Opcode.GLUE);
        add("#", Opcode.BEGIN_TAG);
        add("/#", Opcode.END_TAG);
        add("choiceCnt", Opcode.CHOICE_COUNT);
        add("turn", Opcode.TURNS);
        add("turns", Opcode.TURNS_SINCE_VALUE);
        add("readc", Opcode.VISITS_OF_VALUE);
        add("rnd", Opcode.RANDOM);
        add("srnd", Opcode.SEED_RANDOM);
        add("listInt", Opcode.LIST_ITEM);
        add("range", Opcode.LIST_RANGE);
        add("lrnd", Opcode.LIST_RANDOM);
        add("+", Opcode.ADD);
        add("-", Opcode.SUBTRACT);
        add("*", Opcode.MULTIPLY);
        add("/", Opcode.DIVIDE);
        add("%", Opcode.MODULO);
        add("_", Opcode.NEGATE);
        add("==", Opcode.EQUAL);
        add("!=", Opcode.NOT_EQUAL);
        add("<", Opcode.LESS);
        add(">", Opcode.GREATER);
        add("<=", Opcode.LESS_OR_EQUAL);
        add(">=", Opcode.GREATER_OR_EQUAL);
        add("!", Opcode.NOT);
        add("&&", Opcode.AND);
        add("||", Opcode.OR);
        add("?", Opcode.HAS);
        add("!?", Opcode.HAS_NOT);
        add("L^", Opcode.INTERSECT);
        add("MIN", Opcode.MIN);
        add("MAX", Opcode.MAX);
        add("POW", Opcode.POW);
        add("FLOOR", Opcode.FLOOR);
        add("CEILING", Opcode.CEILING);
        add("INT", Opcode.INT);
        add("FLOAT", Opcode.FLOAT);
        add("LIST_MIN", Opcode.LIST_MIN);
        add("LIST_MAX", Opcode.LIST_MAX);
        add("LIST_ALL", Opcode.LIST_ALL);
        add("LIST_COUNT", Opcode.LIST_COUNT);
        add("LIST_VALUE", Opcode.LIST_VALUE);
        add("LIST_INVERT", Opcode.LIST_INVERT);
    }

    private CommandTable() {}

    private static void add(String word, Kind kind) {
        COMMANDS.put(word, new Item(kind, 0, word, 0));
    }

    private static void add(String word, Opcode opcode) {
        COMMANDS.put(word, new Item(Kind.OPERATION, 0, word, opcode.ordinal()));
    }

    static Item itemOf(String word, int offset) {
        if (word.startsWith("^")) {
            return new Item(Kind.TEXT, offset, word.substring(1), 0);
        }
        Item command = COMMANDS.get(word);
        if (command == null) {
            throw ImportCode.NOT_A_STORY.at(offset, "`" + word + "` is not one of ink's commands");
        }
        return new Item(command.kind(), offset, word, command.number());
    }
}
