package dev.dormouse.cli.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's own files, which are resources of this package. */
public final class PageFiles {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (\\{[^}]*}) from \"\\./(\\w+)\\.js\";$");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export ((?:async )?(?:const|class|function) (\\w+))");

    private PageFiles() {}

    public static String text(String name) {
        try (InputStream in = PageFiles.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalArgumentException("the page has no file " + name);
            }
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A page, with the part that shows the story put in its place. */
    public static String html(String name) {
        return text(name + ".html")
                .replace("<!-- story.html -->", text("story.html").strip());
    }

    /**
     * Joins a module and all that it imports into one classic script, since a page opened from disk cannot load
     * modules. A bundler would make the build need Node. Only named imports and exported declarations are understood.
     */
    public static String script(String module) {
        StringBuilder script = new StringBuilder("(() => {\n\"use strict\";\n");
        append(module, new HashSet<>(), script);
        return script.append("})();\n").toString();
    }

    private static void append(String module, Set<String> added, StringBuilder script) {
        if (!added.add(module)) {
            return;
        }
        String source = text(module + ".js");
        for (Matcher imports = IMPORT.matcher(source); imports.find(); ) {
            append(imports.group(2), added, script);
        }
        List<String> exported = new ArrayList<>();
        for (Matcher exports = EXPORT.matcher(source); exports.find(); ) {
            exported.add(exports.group(2));
        }
        String body = IMPORT.matcher(source).replaceAll("const $1 = $2Module;");
        script.append("const " + module + "Module = (() => {\n")
                .append(EXPORT.matcher(body).replaceAll("$1"))
                .append("return { " + String.join(", ", exported) + " };\n})();\n");
    }
}
