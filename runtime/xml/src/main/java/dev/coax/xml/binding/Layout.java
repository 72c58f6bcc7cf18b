package dev.coax.xml.binding;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a type, inherited ones first, arranged for reading. */
final class Layout {
    final List<Part> parts;
    final Names attributes;
    final Names elements;
    final Names.@Nullable Entry value;
    final Names.Entry[] primitives;

    Layout(List<Part> parts) {
        this.parts = parts;
        List<Names.Entry> all = new ArrayList<>();
        for (Part part : parts) {
            int index = all.size();
            all.add(new Names.Entry(
                    part, index, part.isAlternative ? all.get(index - 1).slot() : index, null));
        }
        List<Names.Entry> outermost = new ArrayList<>();
        for (Names.Entry entry : of(Part.Kind.ELEMENT, all)) {
            Part wrapper = entry.part().wrapper;
            if (wrapper == null) {
                outermost.add(entry);
            } else if (entry.index() == entry.slot()) {
                Names inside = new Names(
                        all.stream().filter(e -> e.slot() == entry.slot()).toList());
                outermost.add(new Names.Entry(wrapper, entry.index(), entry.slot(), inside));
            }
        }
        this.attributes = new Names(of(Part.Kind.ATTRIBUTE, all));
        this.elements = new Names(outermost);
        this.value = of(Part.Kind.VALUE, all).stream().findFirst().orElse(null);
        this.primitives = all.stream().filter(e -> e.part().isPrimitive).toArray(Names.Entry[]::new);
    }

    private static List<Names.Entry> of(Part.Kind kind, List<Names.Entry> all) {
        return all.stream().filter(entry -> entry.part().kind == kind).toList();
    }
}
