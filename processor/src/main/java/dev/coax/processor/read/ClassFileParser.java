package dev.coax.processor.read;

import dev.coax.processor.model.Nullness;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the few attributes that make a {@link ClassFile}, as chapter 4 of the JVM specification lays them out. */
final class ClassFileParser {
    private static final int SYNTHETIC = 0x1000;

    private final DataInputStream in;
    private final Map<Integer, String> texts = new HashMap<>();

    private ClassFileParser(byte[] bytes) {
        this.in = new DataInputStream(new ByteArrayInputStream(bytes));
    }

    static ClassFile parse(byte[] bytes) throws IOException {
        return new ClassFileParser(bytes).parse();
    }

    private ClassFile parse() throws IOException {
        in.skipNBytes(8); // Magic number and version.
        constants();
        in.skipNBytes(6); // Flags, name and superclass.
        in.skipNBytes(2L * u2()); // Interfaces.
        Map<String, ClassFile.Entry> members = new HashMap<>();
        for (int table = 0; table < 2; table++) { // Fields, then methods.
            for (int left = u2(); left > 0; left--) {
                boolean isSynthetic = (u2() & SYNTHETIC) != 0;
                String name = text();
                String descriptor = text();
                ClassFile.Entry entry = attributes(members.size());
                // Only a bridge, which is synthetic, differs from another method in its result alone.
                if (!isSynthetic) {
                    members.put(
                            descriptor.startsWith("(")
                                    ? name + descriptor.substring(0, descriptor.indexOf(')') + 1)
                                    : name,
                            entry);
                }
            }
        }
        return new ClassFile(attributes(0), members);
    }

    private void constants() throws IOException {
        int count = u2();
        int index = 1;
        while (index < count) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1 -> texts.put(index, in.readUTF());
                case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
                case 5, 6 -> in.skipNBytes(8);
                default -> throw new IOException("unknown constant " + tag);
            }
            index += tag == 5 || tag == 6 ? 2 : 1; // A long or a double takes two places.
        }
    }

    private ClassFile.Entry attributes(int position) throws IOException {
        List<ClassFile.Said> said = new ArrayList<>();
        List<String> parameters = new ArrayList<>();
        for (int left = u2(); left > 0; left--) {
            String name = text();
            int length = in.readInt();
            switch (name) {
                case "RuntimeVisibleTypeAnnotations", "RuntimeInvisibleTypeAnnotations" -> {
                    for (int annotations = u2(); annotations > 0; annotations--) {
                        typeAnnotation().ifPresent(said::add);
                    }
                }
                case "MethodParameters" -> {
                    for (int names = in.readUnsignedByte(); names > 0; names--) {
                        parameters.add(text());
                        in.skipNBytes(2);
                    }
                }
                default -> in.skipNBytes(length);
            }
        }
        return new ClassFile.Entry(position, said, parameters);
    }

    private Optional<ClassFile.Said> typeAnnotation() throws IOException {
        int target = in.readUnsignedByte();
        int index = switch (target) {
            case 0x13, 0x14, 0x15 -> 0;
            case 0x00, 0x01, 0x16 -> in.readUnsignedByte();
            case 0x10, 0x11, 0x12, 0x17 -> u2();
            default -> throw new IOException("unknown annotation target " + target);
        };
        List<Integer> path = new ArrayList<>();
        for (int left = in.readUnsignedByte(); left > 0; left--) {
            int kind = in.readUnsignedByte();
            int argument = in.readUnsignedByte();
            // Kind 1 goes from an outer class to its inner one, which are one type in the model.
            if (kind != 1) {
                path.add(argument);
            }
        }
        return nullness(annotation()).map(nullness -> new ClassFile.Said(target, index, path, nullness));
    }

    private static Optional<Nullness> nullness(String descriptor) {
        if (descriptor.matches("L(.*[/$])?(Nullable|CheckForNull);")) {
            return Optional.of(Nullness.NULLABLE);
        }
        return descriptor.equals("Lorg/jspecify/annotations/NonNull;")
                ? Optional.of(Nullness.NON_NULL)
                : Optional.empty();
    }

    /** Passes an annotation, and gives the descriptor of its type. */
    private String annotation() throws IOException {
        String type = text();
        for (int left = u2(); left > 0; left--) {
            in.skipNBytes(2);
            skipValue();
        }
        return type;
    }

    private void skipValue() throws IOException {
        switch (in.readUnsignedByte()) {
            case 'e' -> in.skipNBytes(4);
            case '@' -> annotation();
            case '[' -> {
                for (int left = u2(); left > 0; left--) {
                    skipValue();
                }
            }
            default -> in.skipNBytes(2);
        }
    }

    private String text() throws IOException {
        return texts.getOrDefault(u2(), "");
    }

    private int u2() throws IOException {
        return in.readUnsignedShort();
    }
}
