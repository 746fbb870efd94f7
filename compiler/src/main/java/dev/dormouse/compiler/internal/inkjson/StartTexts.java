package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import org.jspecify.annotations.Nullable;

/**
 * The text before a choice's bracket is needed twice: for the choice, and once it is chosen. Ink keeps one copy, which
 * it enters after storing a return point in the temp {@code $r}. Each such detour becomes one {@code START_TEXT} item,
 * so that the text can be spliced in and nothing diverts through a variable.
 */
final class StartTexts {
    private static final String RETURN_POINT = "$r";

    private StartTexts() {}

    /** Rewrites a detour that starts at an index, if one does. The content keeps its indices. */
    static void rewrite(Container container, int start) {
        Item returnPoint = container.itemAt(start, Kind.TARGET);
        int store = container.itemAt(start + 1, Kind.END_EXPRESSION) == null ? start + 1 : start + 2;
        Item declaration = container.itemAt(store, Kind.DECLARE_TEMP);
        if (returnPoint == null || declaration == null || !declaration.text().equals(RETURN_POINT)) {
            return;
        }
        int leave = container.itemAt(store + 1, Kind.BEGIN_STRING) == null ? store + 1 : store + 2;
        Item divert = container.itemAt(leave, Kind.DIVERT);
        if (divert == null || divert.number() != 0) {
            return;
        }
        Container landing = Pointer.containerOf(returnPoint, container);
        if (landing.parent == container
                && landing.index == leave + 1
                && isStartText(Pointer.containerOf(divert, container))) {
            container.content.set(start, new Item(Kind.NOTHING, returnPoint.offset(), "", 0));
            container.content.set(store, new Item(Kind.NOTHING, declaration.offset(), "", 0));
            container.content.set(leave, new Item(Kind.START_TEXT, divert.offset(), divert.text(), 0));
        }
    }

    static boolean isStartText(Container container) {
        return container.isNamedOnly() && isReturn(container.itemAt(container.content.size() - 1, Kind.DIVERT));
    }

    static boolean isReturn(@Nullable Item divert) {
        return divert != null
                && divert.number() == Item.THROUGH_VARIABLE
                && divert.text().equals(RETURN_POINT);
    }
}
