package dev.coax.manual;

import dev.coax.manual.Page.Fence;
import dev.coax.manual.Snippet.Part;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/**
 * The source files of a page: one for each type, and a class for each block's statements. That class extends
 * {@code Given}, which has the context's fields and methods.
 */
final class Sources {
    /** A line such as {@code dto.owner();   // => nobody}. */
    static final Pattern SHOWN_VALUE = Pattern.compile("(?m)^(.*); +// => (.*)$");

    private final Page page;
    private final List<Part> imports = new ArrayList<>();
    private final Map<String, Part> types = new LinkedHashMap<>();
    private final List<File> working = new ArrayList<>();
    private final Map<Fence, List<File>> failing = new LinkedHashMap<>();

    /** A source file that knows where each of its lines came from. */
    static final class File extends SimpleJavaFileObject {
        private final StringBuilder text = new StringBuilder();
        private final List<String> places = new ArrayList<>();

        private File(String packageName, String name) {
            super(URI.create("manual:///" + packageName + "/" + name + ".java"), Kind.SOURCE);
        }

        String at(long line) {
            return places.get(Math.clamp(line - 1, 0, places.size() - 1));
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        private File add(String place, String line) {
            places.add(place);
            text.append(line).append('\n');
            return this;
        }

        private File add(Part part) {
            part.lines().forEach((number, line) -> add(part.file() + ":" + number + ": ", line));
            return this;
        }
    }

    Sources(Page page, Path contexts) throws IOException {
        this.page = page;
        Path file = contexts.resolve(page.name() + ".java");
        Snippet context = Snippet.of(file.toString(), 1, Files.exists(file) ? Files.readString(file) : "");
        imports.addAll(context.imports());
        types.putAll(context.types());
        working.add(start(page.packageName(), "Given", 1)
                .add(page.at(1), "class Given {")
                .add(context.rest())
                .add(page.at(1), "}"));
        page.fences().stream().filter(Fence::isSource).forEach(this::add);
        working.addAll(files(page.packageName(), types));
    }

    static String classOf(Fence fence) {
        return "Line" + fence.line();
    }

    /** The files that must compile. */
    List<File> working() {
        return working;
    }

    /** For each error that the page shows, the files that must give it. */
    Map<Fence, List<File>> failing() {
        return failing;
    }

    private void add(Fence fence) {
        String printing = SHOWN_VALUE.matcher(fence.text()).replaceAll("System.out.println((Object) ($1));");
        Snippet snippet = Snippet.of(page.fileName(), fence.line(), printing);
        imports.addAll(snippet.imports());
        page.after(fence, "error").ifPresentOrElse(error -> addFailing(snippet, error), () -> addTypes(snippet, fence));
        if (!snippet.rest().isBlank()) {
            working.add(start(page.packageName(), classOf(fence), fence.line())
                    .add(page.at(fence.line()), "class " + classOf(fence) + " extends Given {")
                    .add(page.at(fence.line()), "void main() throws Exception {")
                    .add(snippet.rest())
                    .add(page.at(fence.line()), "}}"));
        }
    }

    private void addTypes(Snippet snippet, Fence fence) {
        snippet.types().forEach((name, type) -> {
            if (types.put(name, type) != null) {
                throw new AssertionError(page.at(fence.line()) + name + " is declared twice");
            }
        });
    }

    // Its types replace those of the same names, in a package that the rest of the page does not see.
    private void addFailing(Snippet snippet, Fence error) {
        Map<String, Part> changed = new LinkedHashMap<>(types);
        changed.putAll(snippet.types());
        failing.put(error, files(page.packageName() + "_" + error.line(), changed));
    }

    private List<File> files(String packageName, Map<String, Part> declared) {
        return declared.entrySet().stream()
                .map(type -> start(packageName, type.getKey(), 1).add(type.getValue()))
                .toList();
    }

    private File start(String packageName, String name, int line) {
        File file = new File(packageName, name).add(page.at(line), "package " + packageName + ";");
        imports.forEach(file::add);
        return file;
    }
}
