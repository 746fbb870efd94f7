/**
 * Translates ink's compiled JSON to bytecode. The JSON is read into {@code Container}s. {@code ContainerUsage} records
 * how each is used, and {@code ContainerClassifier} assigns scopes, counters and places. Each scope is then flattened
 * into {@code IrInstruction}s, whose argument counts and stack depths are inferred before they are emitted.
 */
@NullMarked
package dev.dormouse.compiler.internal.inkjson;

import org.jspecify.annotations.NullMarked;
