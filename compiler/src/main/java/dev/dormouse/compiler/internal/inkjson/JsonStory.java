package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.runtime.internal.program.ListDefinition;
import java.util.List;

/**
 * A JSON file as it was read.
 *
 * @param containers all of them, each before those inside it
 */
record JsonStory(
        Container root,
        List<Container> containers,
        List<ListDefinition> listDefinitions,
        List<ListLiteral> listLiterals) {
    /** The container that gives the globals their declared values. */
    static final String DECLARATIONS = "global decl";

    /** Items such as {@code Tools.rope}, and the names of the lists that an empty one belongs to. */
    record ListLiteral(List<String> items, List<String> origins) {}
}
