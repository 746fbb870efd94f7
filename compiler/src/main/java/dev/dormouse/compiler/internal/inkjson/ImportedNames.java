package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.External;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Position;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves the names and constants in items: globals, list items, externals and divert targets. */
final class ImportedNames {
    private final ContainerClassifier classifier;
    private final ImportedLists lists;
    private final Assembler assembler;
    private final Position position;
    private final Map<String, Integer> globals = new HashMap<>();
    private final Map<String, Integer> externals = new HashMap<>();

    ImportedNames(
            Container root,
            ContainerUsage usage,
            ContainerClassifier classifier,
            ImportedLists lists,
            Assembler assembler,
            String file) {
        this.classifier = classifier;
        this.lists = lists;
        this.assembler = assembler;
        position = new Position(file, 0, 0);
        Container declarations = root.named.get(JsonStory.DECLARATIONS);
        if (declarations != null) {
            declareAll(declarations);
        }
        // Hand-written JSON can declare a global as it runs.
        for (Item declaration : usage.globalDeclarations()) {
            declare(declaration.text(), new IrInstruction(Opcode.PUSH_INT, 0, declaration));
        }
        for (Item call : usage.externalCalls()) {
            Container fallback = root.named.get(call.text());
            int place = fallback == null ? NONE : classifier.of(fallback).place();
            externals.put(call.text(), assembler.add(new External(call.text(), call.number(), place, position)));
        }
    }

    int external(String name) {
        return requireNonNull(externals.get(name));
    }

    /** The instruction that pushes a constant or a variable; null for any other item. */
    @Nullable
    IrInstruction push(Item item, Container holder) {
        return switch (item.kind()) {
            case TEXT -> new IrInstruction(Opcode.PUSH_STRING, 0, item);
            case INT -> new IrInstruction(Opcode.PUSH_INT, item.number(), item);
            case FLOAT -> new IrInstruction(Opcode.PUSH_FLOAT, item.number(), item);
            case BOOL -> new IrInstruction(Opcode.PUSH_BOOL, item.number(), item);
            case VOID -> new IrInstruction(Opcode.PUSH_VOID, 0, item);
            case LIST -> new IrInstruction(Opcode.PUSH_LIST, lists.literal(item), item);
            case TARGET ->
                new IrInstruction(
                        Opcode.PUSH_PLACE,
                        classifier.of(Pointer.containerOf(item, holder)).place(),
                        item);
            case POINTER -> variable(item, Opcode.REF_GLOBAL, Opcode.REF_TEMP);
            case GET -> get(item);
            default -> null;
        };
    }

    /** Ink looks among the globals first, then the list items, then the temps. */
    IrInstruction get(Item item) {
        int list = globals.containsKey(item.text()) ? NONE : lists.itemNamed(item.text());
        return list == NONE
                ? variable(item, Opcode.GET_GLOBAL, Opcode.GET_TEMP)
                : new IrInstruction(Opcode.PUSH_LIST, list, item);
    }

    IrInstruction assign(Item item) {
        return variable(item, Opcode.SET_GLOBAL, Opcode.SET_TEMP);
    }

    private IrInstruction variable(Item item, Opcode ifGlobal, Opcode ifTemp) {
        Integer global = globals.get(item.text());
        return global == null ? new IrInstruction(ifTemp, 0, item) : new IrInstruction(ifGlobal, global, item);
    }

    /** Ink's compiler allows only constants here, so the declarations are read, not run. */
    private void declareAll(Container declarations) {
        IrInstruction value = null;
        for (Content entry : declarations.content) {
            if (!(entry instanceof Item item)) {
                throw notConstant(entry);
            }
            switch (item.kind()) {
                case BEGIN_EXPRESSION, END_EXPRESSION, BEGIN_STRING -> {}
                case END_STRING ->
                    value = value == null
                            ? new IrInstruction(Opcode.PUSH_STRING, 0, new Item(Kind.TEXT, 0, "", 0))
                            : value;
                case DECLARE_GLOBAL -> {
                    if (value == null || !isConstant(value.opcode)) {
                        throw notConstant(item);
                    }
                    declare(item.text(), value);
                    value = null;
                }
                default -> {
                    if (!item.is(Opcode.END) && (value != null || (value = push(item, declarations)) == null)) {
                        throw notConstant(item);
                    }
                }
            }
        }
    }

    private static boolean isConstant(Opcode opcode) {
        return switch (opcode) {
            case PUSH_INT, PUSH_FLOAT, PUSH_BOOL, PUSH_STRING, PUSH_LIST, PUSH_PLACE -> true;
            default -> false;
        };
    }

    private void declare(String name, IrInstruction value) {
        if (!globals.containsKey(name)) {
            int operand = value.opcode == Opcode.PUSH_STRING ? assembler.string(value.item.text()) : value.operand;
            globals.put(name, assembler.add(new Global(name, value.opcode, operand, Global.Marks.NONE, position)));
        }
    }

    private static ImportException notConstant(Content entry) {
        return ImportCode.UNTRANSLATABLE.at(entry.offset(), "a variable's declared value is not a constant");
    }
}
