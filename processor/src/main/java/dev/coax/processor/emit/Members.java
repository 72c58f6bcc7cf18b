package dev.coax.processor.emit;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * The helper methods and constants of one generated class. A class file holds only so many names, so those past a
 * point go into nested classes.
 */
final class Members {
    /** About a dozen of a class file's 65,535 constants go to each unit of weight. */
    private static final int MOST_WEIGHT = 2_000;

    private final TypeSpec.Builder outer;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();
    private final Map<Object, String> known = new HashMap<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final List<Part> parts = new ArrayList<>();
    private Part writing;

    private static final class Part {
        final TypeSpec.Builder spec;
        final String prefix;
        int weight;

        Part(TypeSpec.Builder spec, String prefix) {
            this.spec = spec;
            this.prefix = prefix;
        }
    }

    private record Pending(Part part, String name, Function<String, MethodSpec> write) {}

    Members(TypeSpec.Builder outer) {
        this.outer = outer;
        this.writing = new Part(outer, "");
        parts.add(writing);
    }

    /** Keeps a name from being used. */
    void reserve(String name) {
        taken.add(name);
    }

    /** How to call the method for a key, if it has one yet. */
    @Nullable
    String find(Object key) {
        return known.get(key);
    }

    /**
     * How to call the method for a key. The first time, it gets the first free name and is queued to be written.
     *
     * @param weight roughly how many values it converts; with none it stays in the outer class
     */
    String method(Object key, List<String> names, int weight, Function<String, MethodSpec> write) {
        String call = known.get(key);
        if (call == null) {
            Part part = weight == 0 ? parts.getFirst() : withRoomFor(weight);
            String name = free(names);
            pending.add(new Pending(part, name, write));
            call = part.prefix + name;
            known.put(key, call);
        }
        return call;
    }

    private Part withRoomFor(int weight) {
        Part part = parts.getLast();
        if (part.weight > 0 && part.weight + weight > MOST_WEIGHT) {
            String name = "Part$" + (parts.size() + 1);
            part = new Part(
                    TypeSpec.classBuilder(name).addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL),
                    name + ".");
            parts.add(part);
        }
        part.weight += weight;
        return part;
    }

    /** The constant for a key, declared beside the first method that needs it. */
    String constant(Object key, String suggestion, TypeName type, Snippet value) {
        return known.computeIfAbsent(key, k -> {
            String name = free(List.of(suggestion));
            writing.spec.addField(FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .initializer(value.block())
                    .build());
            return writing.prefix + name;
        });
    }

    private String free(List<String> names) {
        for (String name : names) {
            if (taken.add(name)) {
                return name;
            }
        }
        String last = names.getLast();
        String numbered;
        do {
            numbered = last + lastNumber.merge(last, 2, (number, first) -> number + 1);
        } while (!taken.add(numbered));
        return numbered;
    }

    /** Writes every method that has been asked for, and those that they ask for. */
    void finish() {
        while (!pending.isEmpty()) {
            Pending next = pending.remove();
            writing = next.part();
            writing.spec.addMethod(next.write().apply(next.name()));
        }
        parts.stream().skip(1).forEach(part -> outer.addType(part.spec.build()));
    }
}
