package dev.dormouse.cli.lsp;

import dev.dormouse.cli.text.SafeText;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** The errors that answer a request. An editor shows their messages to the writer. */
final class RequestErrors {
    private RequestErrors() {}

    static ResponseErrorException failed(@Nullable String reason) {
        return of(ResponseErrorCode.RequestFailed, String.valueOf(reason));
    }

    static ResponseErrorException invalid(String reason) {
        return of(ResponseErrorCode.InvalidParams, reason);
    }

    static ResponseErrorException outdated() {
        return of(ResponseErrorCode.ContentModified, "The text has changed since the request.");
    }

    private static ResponseErrorException of(ResponseErrorCode code, String message) {
        return new ResponseErrorException(new ResponseError(code, SafeText.of(message), null));
    }
}
