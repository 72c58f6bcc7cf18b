package dev.coax.manual;

import static java.util.stream.Collectors.joining;

import dev.coax.manual.Page.Fence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Holds pages to what their blocks show. CONTRIBUTING.md describes the kinds of block. */
final class Examples {
    private static final String PROMPT = "$ coax ";

    private final List<Example> examples = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private final Path work;

    private record Example(Page page, Sources sources, Workspace workspace) {}

    private Examples(Path work) {
        this.work = work;
    }

    /** Whatever is not as the pages show, each with its page and line. */
    static List<String> faults(List<Page> pages, Path contexts, Path work) throws IOException, InterruptedException {
        Examples check = new Examples(work);
        for (Page page : pages) {
            Workspace workspace = Workspace.of(
                    work.resolve("pages").resolve(page.name()), contexts.resolve(page.name()), check.classes());
            check.examples.add(new Example(page, new Sources(page, contexts), workspace));
        }
        for (Example example : check.examples) {
            check.findStrays(example.page());
            check.runCommands(example);
        }
        check.compileFailing();
        if (check.compileWorking()) {
            for (Example example : check.examples) {
                check.findGenerated(example);
                check.runPrograms(example);
            }
        }
        return check.faults;
    }

    private Path classes() {
        return work.resolve("classes");
    }

    private void findStrays(Page page) {
        boolean afterSource = false;
        for (Fence fence : page.fences()) {
            if ((fence.is("output") || fence.is("error")) && !afterSource) {
                faults.add(page.at(fence.line()) + "no Java block gives this");
            }
            afterSource = fence.isSource();
        }
    }

    private void runCommands(Example example) throws IOException, InterruptedException {
        for (Fence fence : example.page().fences()) {
            if (fence.is("console")) {
                String[] parts = fence.text().split("\n", 2);
                List<String> arguments = List.of(parts[0].replace(PROMPT, "").split(" +"));
                compare(example.page(), fence, parts[1], example.workspace().run("dev.coax.cli.Main", arguments));
            }
        }
    }

    private void compileFailing() throws IOException {
        List<Sources.File> files = examples.stream()
                .flatMap(example -> example.sources().failing().values().stream())
                .flatMap(List::stream)
                .toList();
        var diagnostics = Javac.compile(files, List.of(), work.resolve("failing"));
        for (Example example : examples) {
            for (Map.Entry<Fence, List<Sources.File>> error :
                    example.sources().failing().entrySet()) {
                String given = diagnostics.stream()
                        .filter(diagnostic -> error.getValue().contains(diagnostic.getSource()))
                        .map(Examples::words)
                        .collect(joining("\n"));
                compare(example.page(), error.getKey(), error.getKey().text(), given);
            }
        }
    }

    private boolean compileWorking() throws IOException {
        List<Sources.File> files = examples.stream()
                .flatMap(example -> example.sources().working().stream())
                .toList();
        var diagnostics = Javac.compile(files, Workspace.filesIn(work.resolve("pages"), ".java"), classes());
        diagnostics.stream()
                .map(diagnostic -> diagnostic.getSource() instanceof Sources.File file
                        ? file.at(diagnostic.getLineNumber()) + words(diagnostic)
                        : diagnostic.toString())
                .distinct()
                .forEach(faults::add);
        return diagnostics.stream().noneMatch(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR);
    }

    private void findGenerated(Example example) throws IOException {
        Page page = example.page();
        StringBuilder generated = new StringBuilder();
        for (Path folder : List.of(example.workspace().folder(), classes().resolve(page.packageName()))) {
            for (Path file : Workspace.filesIn(folder, ".java")) {
                generated.append(unindented(Files.readString(file)));
            }
        }
        for (Fence fence : page.fences().stream().filter(Fence::isGenerated).toList()) {
            for (String paragraph : fence.text().split("\n\n", -1)) {
                if (generated.indexOf(unindented(paragraph)) < 0) {
                    faults.add(page.at(fence.line()) + "nothing that was generated has\n" + paragraph);
                }
            }
        }
    }

    private void runPrograms(Example example) throws IOException, InterruptedException {
        Page page = example.page();
        for (Fence fence : page.fences()) {
            if (fence.isSource()) {
                String shown = Sources.SHOWN_VALUE
                                .matcher(fence.text())
                                .results()
                                .map(value -> value.group(2) + "\n")
                                .collect(joining())
                        + page.after(fence, "output").map(Fence::text).orElse("");
                if (!shown.isEmpty()) {
                    String main = page.packageName() + "." + Sources.classOf(fence);
                    compare(page, fence, shown, example.workspace().run(main, List.of()));
                }
            } else if (fence.is("csv") && fence.labels().size() > 1) {
                Files.writeString(
                        example.workspace().folder().resolve(fence.labels().get(1)), fence.text());
            }
        }
    }

    private void compare(Page page, Fence fence, String shown, String given) {
        if (!shown.lines().toList().equals(given.lines().toList())) {
            faults.add(page.at(fence.line()) + "the page shows\n" + shown + "but the code gives\n" + given);
        }
    }

    private static String words(Diagnostic<? extends JavaFileObject> diagnostic) {
        String severity = diagnostic.getKind() == Diagnostic.Kind.ERROR ? "error: " : "warning: ";
        return severity + diagnostic.getMessage(Locale.ROOT);
    }

    private static String unindented(String text) {
        return text.lines().map(String::strip).collect(joining("\n", "\n", "\n"));
    }
}
