package dev.dormouse.js.teavm;

import dev.dormouse.js.classlib.Casts;
import dev.dormouse.js.classlib.Floats;
import dev.dormouse.js.classlib.Host;
import dev.dormouse.js.classlib.JacksonShortcuts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Replaces some calls and casts in the runtime and in Jackson with calls of static methods in {@code classlib}. */
final class CallRedirector implements ClassHolderTransformer {
    /** From a method to the class that has its replacement. An instance method's receiver becomes the first argument. */
    private static final Map<String, Class<?>> REPLACED = Map.ofEntries(
            Map.entry("java.lang.Float.parseFloat", Floats.class),
            Map.entry("java.lang.Runtime.maxMemory", Host.class),
            Map.entry("java.lang.Character.isIdeographic", Host.class));

    private static final Set<String> REPLACED_IN_JACKSON = Set.of(
            "java.lang.String.format",
            "java.util.regex.Pattern.compile",
            "com.fasterxml.jackson.core.io.NumberInput.parseFloat",
            "com.fasterxml.jackson.core.io.NumberInput.parseDouble",
            "com.fasterxml.jackson.core.io.NumberInput.parseBigDecimal",
            "com.fasterxml.jackson.core.io.NumberInput.parseBigInteger");

    private static final Map<String, MethodReference> CASTS = Map.of(
            "INT>FLOAT", new MethodReference(Casts.class, "intToFloat", int.class, float.class),
            "LONG>FLOAT", new MethodReference(Casts.class, "longToFloat", long.class, float.class),
            "FLOAT>INT", new MethodReference(Casts.class, "floatToInt", float.class, int.class),
            "DOUBLE>INT", new MethodReference(Casts.class, "doubleToInt", double.class, int.class),
            "FLOAT>LONG", new MethodReference(Casts.class, "floatToLong", float.class, long.class),
            "DOUBLE>LONG", new MethodReference(Casts.class, "doubleToLong", double.class, long.class));

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        boolean isRuntime = type.getName().startsWith("dev.dormouse.runtime.");
        if (!isRuntime && !type.getName().startsWith("com.fasterxml.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() == null) {
                continue;
            }
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof InvokeInstruction call) {
                        redirect(call, isRuntime);
                    } else if (isRuntime && instruction instanceof CastNumberInstruction cast) {
                        redirect(cast);
                    }
                }
            }
        }
    }

    private static void redirect(InvokeInstruction call, boolean isRuntime) {
        MethodReference method = call.getMethod();
        String name = method.getClassName() + "." + method.getName();
        Class<?> replacement =
                !isRuntime && REPLACED_IN_JACKSON.contains(name) ? JacksonShortcuts.class : REPLACED.get(name);
        if (replacement == null) {
            return;
        }
        List<ValueType> signature = new ArrayList<>(List.of(method.getSignature()));
        List<Variable> arguments = new ArrayList<>(call.getArguments());
        if (call.getInstance() != null) {
            signature.add(0, ValueType.object(method.getClassName()));
            arguments.add(0, call.getInstance());
        }
        call.setMethod(
                new MethodReference(replacement.getName(), method.getName(), signature.toArray(new ValueType[0])));
        call.setType(InvocationType.SPECIAL);
        call.setInstance(null);
        call.setArguments(arguments.toArray(new Variable[0]));
    }

    private static void redirect(CastNumberInstruction cast) {
        MethodReference replacement = CASTS.get(cast.getSourceType() + ">" + cast.getTargetType());
        if (replacement != null) {
            InvokeInstruction call = new InvokeInstruction();
            call.setMethod(replacement);
            call.setType(InvocationType.SPECIAL);
            call.setArguments(cast.getValue());
            call.setReceiver(cast.getReceiver());
            call.setLocation(cast.getLocation());
            cast.replace(call);
        }
    }
}
