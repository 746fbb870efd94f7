package dev.dormouse.runtime.internal.flow;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Flows sorted by turn order. A flow is in one set at most.
 *
 * <p>It is a splay tree, linked through the flows' own fields. That allocates nothing, takes constant time on average
 * to add at the end or remove from the front, and can still find a flow in the middle.
 */
public class FlowSet {
    private @Nullable FlowState root;

    /** The flow with the highest order, if that is known. Most are added after it, with no search. */
    private @Nullable FlowState last;

    public final boolean isEmpty() {
        return root == null;
    }

    public final boolean hasSeveral() {
        return root != null && (root.left != null || root.right != null);
    }

    public final @Nullable FlowState first() {
        return ceiling(Long.MIN_VALUE);
    }

    /** The first flow whose order is at least this. */
    public final @Nullable FlowState ceiling(long order) {
        if (root == null) {
            return null;
        }
        if (root.left == null && root.order >= order) {
            return root;
        }
        FlowState nearest = splay(root, order);
        root = nearest;
        if (nearest.order >= order) {
            return nearest;
        }
        if (nearest.right != null) {
            nearest.right = splay(nearest.right, order);
        }
        return nearest.right;
    }

    public final void add(FlowState flow) {
        flow.set = this;
        if (last != null && last.order < flow.order) {
            last.right = flow;
            last = flow;
            return;
        }
        if (root != null) {
            FlowState nearest = splay(root, flow.order);
            if (nearest.order < flow.order) {
                flow.left = nearest;
                flow.right = nearest.right;
                nearest.right = null;
            } else {
                flow.right = nearest;
                flow.left = nearest.left;
                nearest.left = null;
            }
        }
        root = flow;
        if (flow.right == null) {
            last = flow;
        }
    }

    public final void remove(FlowState flow) {
        splay(Objects.requireNonNull(root), flow.order);
        if (flow.right == null) {
            last = null;
        }
        if (flow.left == null) {
            root = flow.right;
        } else {
            root = splay(flow.left, flow.order);
            root.right = flow.right;
        }
        flow.left = null;
        flow.right = null;
        flow.set = null;
    }

    /** Whether a member has been made runnable together with its whole set, although its phase still says it waits. */
    public boolean isWoken(FlowState member) {
        return false;
    }

    /** Returns the tree's new root: the flow with this order, or else one that is next to it. */
    private static FlowState splay(FlowState tree, long order) {
        FlowState top = tree;
        FlowState smaller = null;
        FlowState lastSmaller = null;
        FlowState larger = null;
        FlowState firstLarger = null;
        while (top.order != order) {
            if (order < top.order) {
                FlowState child = top.left;
                if (child != null && order < child.order) {
                    top.left = child.right;
                    child.right = top;
                    top = child;
                    child = top.left;
                }
                if (child == null) {
                    break;
                }
                if (firstLarger == null) {
                    larger = top;
                } else {
                    firstLarger.left = top;
                }
                firstLarger = top;
                top = child;
            } else {
                FlowState child = top.right;
                if (child != null && order > child.order) {
                    top.right = child.left;
                    child.left = top;
                    top = child;
                    child = top.right;
                }
                if (child == null) {
                    break;
                }
                if (lastSmaller == null) {
                    smaller = top;
                } else {
                    lastSmaller.right = top;
                }
                lastSmaller = top;
                top = child;
            }
        }
        if (lastSmaller != null) {
            lastSmaller.right = top.left;
            top.left = smaller;
        }
        if (firstLarger != null) {
            firstLarger.left = top.right;
            top.right = larger;
        }
        return top;
    }
}
