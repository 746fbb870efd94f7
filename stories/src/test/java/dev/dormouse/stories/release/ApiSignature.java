package dev.dormouse.stories.release;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a package's API as facts, one to a line. A compatible change only adds lines. What must not grow, such as
 * the cases of an enum, is all on one line, so that an addition changes it.
 */
final class ApiSignature {
    /** In an interface's Javadoc, this frees it to gain abstract methods. */
    static final String NOT_FOR_HOSTS = "Only Dormouse implements this interface, and a later release may add methods.";

    private static final int MODIFIERS = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL;
    private static final Set<String> OF_EVERY_OBJECT = Set.of("equals", "hashCode", "toString");

    private final SortedSet<String> facts = new TreeSet<>();

    private ApiSignature() {}

    static SortedSet<String> of(Path sourceRoot, String packageName, ClassLoader loader)
            throws IOException, ReflectiveOperationException {
        ApiSignature signature = new ApiSignature();
        if (Files.readString(sourceRoot.resolve("module-info.java")).contains("exports " + packageName + ";")) {
            signature.facts.add(packageName + " is exported");
        }
        try (Stream<Path> files = Files.list(sourceRoot.resolve(packageName.replace('.', '/')))) {
            for (Path file : files.toList()) {
                String name = file.getFileName().toString();
                if (name.matches("\\w+\\.java")) {
                    signature.addType(
                            loader.loadClass(packageName + "." + name.replace(".java", "")), Files.readString(file));
                }
            }
        }
        return signature.facts;
    }

    /** The released facts that no longer hold. */
    static List<String> broken(List<String> released, Set<String> today) {
        return released.stream().filter(fact -> !today.contains(fact)).toList();
    }

    private void addType(Class<?> type, String source) throws IllegalAccessException {
        if (!isVisible(type.getModifiers())) {
            return;
        }
        add(type, "is " + kind(type) + typeParameters(type.getTypeParameters()));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> !List.<Type>of(Object.class, Record.class).contains(parent) && !type.isEnum())
                .forEach(parent -> add(type, "extends " + parent.getTypeName()));
        addWhatMustNotGrow(type, source);
        addMembers(type);
        for (Class<?> nested : type.getDeclaredClasses()) {
            addType(nested, source);
        }
    }

    private static String kind(Class<?> type) {
        if (type.isEnum()) {
            return "enum";
        }
        return Modifier.toString(type.getModifiers() & MODIFIERS)
                + (type.isInterface() ? " interface" : Modifier.isAbstract(type.getModifiers()) ? " abstract" : "")
                + (type.isRecord() ? " record" : type.isInterface() ? "" : " class");
    }

    private void addWhatMustNotGrow(Class<?> type, String source) {
        if (type.isEnum()) {
            add(
                    type,
                    "has only the cases "
                            + list(Stream.of(type.getEnumConstants()).map(ApiSignature::nameOf)));
        } else if (type.isSealed()) {
            add(
                    type,
                    "has only the cases "
                            + list(Stream.of(type.getPermittedSubclasses())
                                    .map(Class::getName)
                                    .sorted()));
        } else if (isNotForHosts(type, source)) {
            add(type, "is implemented only by Dormouse, and its Javadoc says so");
        } else if (Modifier.isAbstract(type.getModifiers())) {
            Stream<Method> asked = methods(type).filter(method -> Modifier.isAbstract(method.getModifiers()));
            add(
                    type,
                    "asks hosts only for "
                            + list(asked.map(method -> method.getName() + parameters(method))
                                    .sorted()));
        }
    }

    private static String nameOf(Object constant) {
        return ((Enum<?>) constant).name();
    }

    private static boolean isNotForHosts(Class<?> type, String source) {
        String declaration = "[^/]*/ (@\\w+ )*(public )?interface " + type.getSimpleName() + "\\b";
        return Pattern.compile(Pattern.quote(NOT_FOR_HOSTS) + declaration)
                .matcher(source.replaceAll("[\\s*]+", " "))
                .find();
    }

    private void addMembers(Class<?> type) throws IllegalAccessException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (isVisible(constructor.getModifiers())) {
                addCallable(type, constructor, "new");
            }
        }
        methods(type).forEach(method -> {
            String mayBeNull = method.getAnnotatedReturnType().isAnnotationPresent(Nullable.class) ? "nullable " : "";
            addCallable(type, method, mayBeNull + method.getGenericReturnType().getTypeName() + " " + method.getName());
        });
        for (Field field : type.getDeclaredFields()) {
            if (isVisible(field.getModifiers()) && !field.isEnumConstant()) {
                String value = isConstant(field) ? " = " + field.get(null) : "";
                add(
                        type,
                        "has " + Modifier.toString(field.getModifiers() & MODIFIERS) + " "
                                + field.getGenericType().getTypeName() + " " + field.getName() + value);
            }
        }
    }

    /** A host's compiler copies the value of such a field. */
    private static boolean isConstant(Field field) {
        return Modifier.isStatic(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
    }

    /** Inherited ones too, so that a method may move up to a new supertype. */
    private static Stream<Method> methods(Class<?> type) {
        return Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
                .distinct()
                .filter(method -> isVisible(method.getModifiers()) && !method.isSynthetic())
                .filter(method -> !OF_EVERY_OBJECT.contains(method.getName()))
                .filter(method -> Modifier.isAbstract(method.getModifiers())
                        || !method.getDeclaringClass().getName().startsWith("java."));
    }

    private void addCallable(Class<?> type, Executable callable, String name) {
        Type[] thrown = callable.getGenericExceptionTypes();
        add(
                type,
                "has " + Modifier.toString(callable.getModifiers() & MODIFIERS)
                        + typeParameters(callable.getTypeParameters()) + " " + name + parameters(callable)
                        + (thrown.length == 0 ? "" : " throws " + names(thrown)));
    }

    private static String parameters(Executable callable) {
        return "(" + names(callable.getGenericParameterTypes()) + (callable.isVarArgs() ? "...)" : ")");
    }

    private static String typeParameters(TypeVariable<?>[] variables) {
        List<String> declared = new ArrayList<>();
        for (TypeVariable<?> variable : variables) {
            declared.add(variable.getName() + " extends " + names(variable.getBounds()));
        }
        return declared.isEmpty() ? "" : " <" + String.join(", ", declared) + ">";
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(joining(", "));
    }

    private static String list(Stream<String> items) {
        return items.collect(joining(", ", "[", "]"));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private void add(Class<?> type, String fact) {
        facts.add(type.getName() + " " + fact);
    }
}
