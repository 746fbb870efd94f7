/** The language server. Only this package uses LSP4J. */
@NullMarked
package dev.dormouse.cli.lsp;

import org.jspecify.annotations.NullMarked;
