package dev.dormouse.js.teavm;

import dev.dormouse.js.classlib.Casts;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Replaces the runtime's casts of numbers with calls of {@link Casts}. */
final class CastRewriter implements ClassHolderTransformer {
    private static final Map<String, MethodReference> CASTS = Map.of(
            "INT>FLOAT", new MethodReference(Casts.class, "intToFloat", int.class, float.class),
            "LONG>FLOAT", new MethodReference(Casts.class, "longToFloat", long.class, float.class),
            "FLOAT>INT", new MethodReference(Casts.class, "floatToInt", float.class, int.class),
            "DOUBLE>INT", new MethodReference(Casts.class, "doubleToInt", double.class, int.class),
            "FLOAT>LONG", new MethodReference(Casts.class, "floatToLong", float.class, long.class),
            "DOUBLE>LONG", new MethodReference(Casts.class, "doubleToLong", double.class, long.class));

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("dev.dormouse.runtime.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() == null) {
                continue;
            }
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof CastNumberInstruction cast) {
                        rewrite(cast);
                    }
                }
            }
        }
    }

    private static void rewrite(CastNumberInstruction cast) {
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
