/** Runs a Pekko cluster node, on which cluster sharding places rooms. */
@NullMarked
package dev.dormouse.cluster.node;

import org.jspecify.annotations.NullMarked;
