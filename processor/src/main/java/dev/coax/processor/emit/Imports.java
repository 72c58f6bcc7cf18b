package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.coax.processor.model.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Spells each class in a generated file so that none of the user's names hides it, which JavaPoet cannot know. A class
 * goes by its simple name or its qualified one. Where fields have taken both, its static members are imported.
 */
final class Imports {
    /** Where the classes are that generated code names without the user's doing. */
    static final Set<String> ROOTS = Set.of("java", "javax", "jakarta", "dev");

    private static final String IMPORT = "import ";

    private final Scope scope;
    private final String packageName;
    private final String header;
    private String body;

    /** The top-level class that each simple name stands for. */
    private final Map<String, ClassName> bySimpleName = new HashMap<>();

    private final Map<String, ClassName> users = new HashMap<>();
    private final Map<String, String> staticImports = new HashMap<>();
    private final Set<String> otherNames = new HashSet<>();
    private final Set<Name> unnamed = new TreeSet<>();

    /** A mention whose first {@code words} name a top-level class, and whose first {@code all} name a class. */
    private record Use(Mention mention, ClassName top, int words, int all) {
        boolean isExpression() {
            return mention.isExpression(all);
        }
    }

    /** The imports of a file as JavaPoet wrote it, those of {@code java.lang} included, which names these classes. */
    Imports(String text, String packageName, Collection<ClassName> named, Scope scope) {
        this.scope = scope;
        this.packageName = packageName;
        this.header = text.substring(0, packageName.isEmpty() ? 0 : text.indexOf("\n\n") + 2);
        int at = header.length();
        for (; text.startsWith(IMPORT, at); at = text.indexOf('\n', at) + 1) {
            ClassName type = topLevel(text.substring(at + IMPORT.length(), text.indexOf(';', at)));
            bySimpleName.put(type.simpleName(), type);
        }
        this.body = text.substring(at).stripLeading();
        for (ClassName type : named) {
            users.put(type.canonicalName(), type);
        }
        if (isAnyHidden()) {
            respell();
        }
    }

    private static ClassName topLevel(String qualified) {
        int dot = qualified.lastIndexOf('.');
        return ClassName.get(qualified.substring(0, Math.max(dot, 0)), qualified.substring(dot + 1));
    }

    private boolean isAnyHidden() {
        boolean isHidden = false;
        for (String simple : bySimpleName.keySet()) {
            isHidden |= scope.hidesClass(simple, true);
        }
        for (String root : ROOTS) {
            isHidden |= scope.hidesPackage(root, true);
        }
        for (ClassName type : users.values()) {
            isHidden |= scope.hidesClass(type.topLevelClassName().simpleName(), true) || !canQualify(type, true);
        }
        return isHidden;
    }

    private void respell() {
        for (ClassName type : users.values()) {
            if (type.packageName().equals(packageName)) {
                bySimpleName.putIfAbsent(type.topLevelClassName().simpleName(), type.topLevelClassName());
            }
        }
        List<Use> uses = new ArrayList<>();
        for (Mention mention : Mention.in(body)) {
            if (mention.isLabel()) {
                continue;
            }
            Use use = mention.isMethod() ? null : use(mention);
            if (use == null) {
                otherNames.add(mention.first(1));
            } else {
                uses.add(use);
            }
        }
        // Of the classes with one simple name, it goes to one that cannot do without.
        Set<String> settled = new HashSet<>(otherNames);
        for (Use use : uses) {
            if (!canQualify(use.top(), use.isExpression())
                    && settled.add(use.top().simpleName())) {
                bySimpleName.put(use.top().simpleName(), use.top());
            }
        }
        StringBuilder text = new StringBuilder();
        Set<String> needed = new HashSet<>();
        int copied = 0;
        for (Use use : uses) {
            text.append(body, copied, use.mention().start());
            copied = use.mention().end(use.words());
            boolean canQualify = canQualify(use.top(), use.isExpression());
            if (isSimple(use) && (use.words() == 1 || !canQualify)) {
                text.append(use.top().simpleName());
                needed.add(use.top().simpleName());
            } else if (!canQualify && importsMember(use)) {
                copied = use.mention().end(use.all()) + 1;
            } else {
                text.append(use.top().canonicalName());
                if (!canQualify) {
                    unnamed.add(new Name(use.top().packageName(), use.top().simpleName()));
                }
            }
        }
        body = text.append(body, copied, body.length()).toString();
        bySimpleName.keySet().retainAll(needed);
    }

    private @Nullable Use use(Mention mention) {
        List<String> words = mention.words();
        for (int count = words.size(); count > 1; count--) {
            ClassName type = users.get(mention.first(count));
            if (type != null) {
                return new Use(
                        mention,
                        type.topLevelClassName(),
                        count - type.simpleNames().size() + 1,
                        count);
            }
        }
        if (ROOTS.contains(words.getFirst())) {
            for (int i = 2; i < words.size(); i++) {
                if (Character.isUpperCase(words.get(i).charAt(0))) {
                    return use(mention, topLevel(mention.first(i + 1)), i + 1);
                }
            }
        }
        // A user's class with a small initial is always qualified, so that word alone is a variable.
        ClassName top = bySimpleName.get(words.getFirst());
        return top == null || !Character.isUpperCase(top.simpleName().charAt(0)) ? null : use(mention, top, 1);
    }

    private Use use(Mention mention, ClassName top, int words) {
        int all = words;
        String name = top.canonicalName();
        boolean isUsers = users.containsKey(name);
        for (String word : mention.words().subList(words, mention.words().size())) {
            name += "." + word;
            boolean isClass = users.containsKey(name) || (!isUsers && word.matches("[A-Z][a-z].*"));
            if (!isClass) {
                break;
            }
            all++;
        }
        return new Use(mention, top, words, all);
    }

    private boolean isSimple(Use use) {
        String simple = use.top().simpleName();
        return use.top().equals(bySimpleName.get(simple)) && !scope.hidesClass(simple, use.isExpression());
    }

    private boolean canQualify(ClassName type, boolean inExpression) {
        return !type.packageName().isEmpty() && !scope.hidesPackage(root(type), inExpression);
    }

    private static String root(ClassName type) {
        int dot = type.packageName().indexOf('.');
        return dot < 0 ? type.packageName() : type.packageName().substring(0, dot);
    }

    private boolean importsMember(Use use) {
        List<String> words = use.mention().words();
        if (!use.isExpression()
                || use.all() == words.size()
                || use.top().packageName().isEmpty()) {
            return false;
        }
        String member = words.get(use.all());
        String path = use.top().canonicalName() + "." + String.join(".", words.subList(use.words(), use.all() + 1));
        return !scope.hasMember(member)
                && !otherNames.contains(member)
                && staticImports.computeIfAbsent(member, _ -> path).equals(path);
    }

    boolean hasStatic() {
        return !staticImports.isEmpty();
    }

    /** The classes that no spelling reaches. */
    Set<Name> unnamed() {
        return unnamed;
    }

    /** The whole file. */
    String text() {
        Set<String> types = new TreeSet<>();
        for (ClassName type : bySimpleName.values()) {
            // A class of the user's package hides one of java.lang, unless that is imported.
            boolean isImplicit = type.packageName().equals(packageName)
                    || (type.packageName().equals("java.lang") && !scope.isInPackage(type.simpleName()));
            if (!isImplicit) {
                types.add(type.canonicalName());
            }
        }
        return header + lines("import static ", new TreeSet<>(staticImports.values())) + lines(IMPORT, types) + body;
    }

    private static String lines(String keyword, Set<String> names) {
        return names.isEmpty() ? "" : keyword + String.join(";\n" + keyword, names) + ";\n\n";
    }
}
