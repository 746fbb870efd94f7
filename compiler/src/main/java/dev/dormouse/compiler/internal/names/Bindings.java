package dev.dormouse.compiler.internal.names;

import dev.dormouse.compiler.internal.syntax.Node;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** What each name and path in the tree stands for. One that was reported as an error has no binding. */
public final class Bindings {
    private final IdentityHashMap<Node, Referent> referents = new IdentityHashMap<>();

    public void bind(Node use, Referent referent) {
        referents.put(use, referent);
    }

    /** The referent of a {@link Name} that is called or assigned to, or of a {@link Path}. */
    public @Nullable Referent of(Node use) {
        return referents.get(use);
    }
}
