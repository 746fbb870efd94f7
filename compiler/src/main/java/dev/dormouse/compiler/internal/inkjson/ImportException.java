package dev.dormouse.compiler.internal.inkjson;

/** Ends an import. The JSON is generated, so only its first error is reported. */
final class ImportException extends RuntimeException {
    private static final long serialVersionUID = 1;

    final ImportCode code;
    final int offset;
    final String help;

    ImportException(ImportCode code, int offset, String message, String help) {
        super(message, null, false, false);
        this.code = code;
        this.offset = offset;
        this.help = help;
    }
}
