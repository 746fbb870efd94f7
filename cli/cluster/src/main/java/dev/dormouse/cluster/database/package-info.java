/** Keeps rooms in PostgreSQL, and makes sure that each has one writer. */
@NullMarked
package dev.dormouse.cluster.database;

import org.jspecify.annotations.NullMarked;
