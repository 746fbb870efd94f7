/** Rooms in PostgreSQL, on one server or on a cluster of them. */
@NullMarked
package dev.dormouse.cluster;

import org.jspecify.annotations.NullMarked;
