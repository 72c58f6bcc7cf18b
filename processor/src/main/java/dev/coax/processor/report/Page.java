package dev.coax.processor.report;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Puts the facts, the page's own scripts and the layout library into one HTML file. */
final class Page {
    // Shading moves this folder, and rewrites this constant to match.
    private static final String DAGRE = "META-INF/resources/webjars/dagre/0.8.4/";
    private static final String OWN = "dev/coax/processor/report/";
    private static final List<String> SCRIPTS =
            List.of("facts.js", "dom.js", "layout.js", "picture.js", "tables.js", "views.js", "app.js");

    private Page() {}

    static String of(String json) throws IOException {
        StringBuilder scripts = new StringBuilder("'use strict';\n");
        for (String script : SCRIPTS) {
            scripts.append(resource(OWN + script));
        }
        return resource(OWN + "page.html")
                .formatted(
                        resource(OWN + "page.css"),
                        // Inside a script element, only this character can start markup.
                        json.replace("<", "\\u003c"),
                        resource(DAGRE + "LICENSE"),
                        resource(DAGRE + "dist/dagre.min.js"),
                        scripts);
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Page.class.getResourceAsStream("/" + name)) {
            if (in == null) {
                throw new FileNotFoundException(name + " is not on the processor path");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
