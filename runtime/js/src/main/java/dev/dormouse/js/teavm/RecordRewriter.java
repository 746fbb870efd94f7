package dev.dormouse.js.teavm;

import dev.dormouse.js.patch.RecordPatch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Shrinks the methods that javac gives a record. TeaVM keeps them for every record that is ever put in a collection.
 * Equality is left to {@link RecordPatch}, and {@code toString} goes, since no message uses a generated one.
 */
final class RecordRewriter implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!"java.lang.Record".equals(type.getParent())) {
            return;
        }
        MethodHolder toString = generated(type, "toString", String.class);
        if (toString != null) {
            type.removeMethod(toString);
        }
        MethodHolder equals = generated(type, "equals", Object.class, boolean.class);
        MethodHolder hashCode = generated(type, "hashCode", int.class);
        if (equals != null && hashCode != null) {
            type.removeMethod(equals);
            type.removeMethod(hashCode);
            addComponents(type, context);
        }
    }

    /** A generated method is final, and one that is written out is not. */
    private static @Nullable MethodHolder generated(ClassHolder type, String name, Class<?>... signature) {
        MethodHolder method = type.getMethod(new MethodDescriptor(name, signature));
        return method != null && method.hasModifier(ElementModifier.FINAL) ? method : null;
    }

    private static void addComponents(ClassHolder type, ClassHolderTransformerContext context) {
        MethodHolder method = new MethodHolder("components", ValueType.parse(Object[].class));
        method.setLevel(AccessLevel.PUBLIC);
        type.addMethod(method);
        ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
        List<ValueEmitter> components = new ArrayList<>();
        for (FieldHolder field : type.getFields()) {
            if (!field.hasModifier(ElementModifier.STATIC)) {
                components.add(boxed(code.var(0, type).getField(field.getName(), field.getType())));
            }
        }
        ValueEmitter array = code.constructArray(Object.class, components.size());
        for (int i = 0; i < components.size(); i++) {
            array.setElement(i, components.get(i));
        }
        array.returnValue();
    }

    private static ValueEmitter boxed(ValueEmitter value) {
        if (!(value.getType() instanceof ValueType.Primitive primitive)) {
            return value;
        }
        Class<?> box = switch (primitive.getKind()) {
            case BOOLEAN -> Boolean.class;
            case BYTE -> Byte.class;
            case SHORT -> Short.class;
            case CHARACTER -> Character.class;
            case INTEGER -> Integer.class;
            case LONG -> Long.class;
            case FLOAT -> Float.class;
            case DOUBLE -> Double.class;
        };
        return value.getProgramEmitter().invoke(box, "valueOf", box, value);
    }
}
