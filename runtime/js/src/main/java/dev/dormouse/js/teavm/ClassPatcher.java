package dev.dormouse.js.teavm;

import dev.dormouse.js.patch.CharacterPatch;
import dev.dormouse.js.patch.ClassPatch;
import dev.dormouse.js.patch.CollectorPatch;
import dev.dormouse.js.patch.DecoderPatch;
import dev.dormouse.js.patch.FloatPatch;
import dev.dormouse.js.patch.FloatTextPatch;
import dev.dormouse.js.patch.IntegerPatch;
import dev.dormouse.js.patch.JsonPatch;
import dev.dormouse.js.patch.LocalePatch;
import dev.dormouse.js.patch.LongPatch;
import dev.dormouse.js.patch.ObjectPatch;
import dev.dormouse.js.patch.RecordPatch;
import dev.dormouse.js.patch.RuntimePatch;
import dev.dormouse.js.patch.StringBuilderPatch;
import dev.dormouse.js.patch.StringPatch;
import java.util.List;
import java.util.Map;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ReferenceCache;
import org.teavm.model.util.ModelUtils;
import org.teavm.parsing.ClassRefsRenamer;

/** Copies the members of each class in {@code patch} into the class that it is for. */
final class ClassPatcher implements ClassHolderTransformer {
    /** These classes keep what their patch does not have. */
    private static final Map<String, Class<?>> PATCHED = Map.of(
            "java.lang.Character",
            CharacterPatch.class,
            "java.lang.Class",
            ClassPatch.class,
            "java.lang.Object",
            ObjectPatch.class,
            "java.lang.Float",
            FloatPatch.class,
            "java.lang.Integer",
            IntegerPatch.class,
            "java.lang.Long",
            LongPatch.class,
            "java.lang.Runtime",
            RuntimePatch.class,
            "java.lang.String",
            StringPatch.class,
            "dev.dormouse.runtime.internal.format.Decoder",
            DecoderPatch.class,
            "dev.dormouse.runtime.internal.value.FloatText",
            FloatTextPatch.class);

    /** These keep nothing, so the build fails if the runtime calls a method that their patch lacks. */
    private static final Map<String, Class<?>> REPLACED = Map.of(
            "java.lang.Record",
            RecordPatch.class,
            "java.lang.StringBuilder",
            StringBuilderPatch.class,
            "java.util.stream.Collector",
            CollectorPatch.class,
            "java.util.Locale",
            LocalePatch.class,
            "dev.dormouse.runtime.internal.save.json.Json",
            JsonPatch.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        boolean whole = REPLACED.containsKey(type.getName());
        Class<?> source = (whole ? REPLACED : PATCHED).get(type.getName());
        if (source == null) {
            return;
        }
        ClassHolder patch = new ClassRefsRenamer(
                        new ReferenceCache(), name -> name.equals(source.getName()) ? type.getName() : name)
                .rename(ModelUtils.copyClass(
                        context.getHierarchy().getClassSource().get(source.getName())));
        if (whole) {
            List.copyOf(type.getMethods()).forEach(type::removeMethod);
            List.copyOf(type.getFields()).forEach(type::removeField);
            type.setParent(patch.getParent());
            type.getInterfaces().retainAll(patch.getInterfaces());
        }
        patch.getFields().forEach(field -> type.addField(ModelUtils.copyField(field)));
        for (MethodHolder method : patch.getMethods()) {
            if (whole || !method.getName().equals("<init>")) {
                MethodHolder old = type.getMethod(method.getDescriptor());
                if (old != null) {
                    type.removeMethod(old);
                }
                type.addMethod(ModelUtils.copyMethod(method));
            }
        }
    }
}
