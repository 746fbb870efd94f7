package dev.dormouse.stories.bench;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A blade-ink story, reached by reflection so that the build does not depend on it. A reflective call costs
 * nanoseconds, and the work behind it microseconds.
 */
final class BladeInk {
    static final String COMPILER = "com.bladecoder.ink.compiler.Compiler";
    static final String STORY = "com.bladecoder.ink.runtime.Story";

    private static final String STATE = "com.bladecoder.ink.runtime.StoryState";
    private static final Method CAN_CONTINUE = method(STORY, "canContinue");
    private static final Method CONTINUE = method(STORY, "Continue");
    private static final Method CHOICES = method(STORY, "getCurrentChoices");
    private static final Method CHOOSE = method(STORY, "chooseChoiceIndex", int.class);
    private static final Method RESET = method(STORY, "resetState");
    private static final Method SWITCH_FLOW = method(STORY, "switchFlow", String.class);
    private static final Method EVALUATE = method(STORY, "evaluateFunction", String.class, Object[].class);
    private static final Method GET_STATE = method(STORY, "getState");
    private static final Method SAVE = method(STATE, "toJson");
    private static final Method LOAD = method(STATE, "loadJson", String.class);
    private static final Method CHOICE_TEXT = method("com.bladecoder.ink.runtime.Choice", "getText");

    private final Object story;

    private BladeInk(Object story) {
        this.story = story;
        call(method(STORY, "setAllowExternalFunctionFallbacks", boolean.class), story, true);
    }

    /** Prints the first line of a story, from source or from JSON, to time a cold start. */
    public static void main(String[] arguments) throws IOException {
        String text = Files.readString(Path.of(arguments[0]));
        System.out.print((arguments[0].endsWith(".json") ? open(text) : compile(text)).nextLine());
    }

    static BladeInk open(String json) {
        try {
            return new BladeInk(
                    Class.forName(STORY).getConstructor(String.class).newInstance(json));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("blade-ink cannot open the story", e);
        }
    }

    static BladeInk compile(String source) {
        try {
            Class<?> options = Class.forName(COMPILER + "$Options");
            Constructor<?> compiler = Class.forName(COMPILER).getConstructor(String.class, options);
            return new BladeInk(call(
                    method(COMPILER, "compile"),
                    compiler.newInstance(source, options.getConstructor().newInstance())));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("blade-ink cannot compile the story", e);
        }
    }

    private String nextLine() {
        return (String) call(CONTINUE, story);
    }

    void readLines(OutputSink sink) {
        while ((Boolean) call(CAN_CONTINUE, story)) {
            sink.line(nextLine());
        }
    }

    void readChoices(OutputSink sink) {
        for (Object choice : (List<?>) call(CHOICES, story)) {
            sink.choice((String) call(CHOICE_TEXT, choice));
        }
    }

    void choose(int index) {
        call(CHOOSE, story, index);
    }

    void reset() {
        call(RESET, story);
    }

    String save() {
        return (String) call(SAVE, call(GET_STATE, story));
    }

    void load(String save) {
        call(LOAD, call(GET_STATE, story), save);
    }

    void switchFlow(String name) {
        call(SWITCH_FLOW, story, name);
    }

    int countFlows() {
        return ((List<?>) call(method(STORY, "aliveFlowNames"), story)).size();
    }

    void jumpTo(String path, Object... arguments) {
        call(
                method(STORY, "choosePathString", String.class, boolean.class, Object[].class),
                story,
                path,
                true,
                arguments);
    }

    Object evaluate(String function, Object... arguments) {
        return call(EVALUATE, story, function, arguments);
    }

    private static Method method(String type, String name, Class<?>... parameters) {
        try {
            return Class.forName(type).getMethod(name, parameters);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this blade-ink has no " + type + "." + name, e);
        }
    }

    private static Object call(Method method, Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("blade-ink failed in " + method.getName(), e);
        }
    }
}
