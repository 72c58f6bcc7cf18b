package dev.coax.xml.binding;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The form of an enum. */
public final class Constants<E extends Enum<E>> implements Simple<E> {
    private static final int MOST_SHOWN = 10;

    private final Simple<?> base;
    private final Map<String, E> byText = new LinkedHashMap<>();
    private final Map<E, String> texts;

    /**
     * Each constant is its name, unless it has another text.
     *
     * @param base the type of the texts, in which two spellings may be one value
     * @param renamed pairs of a constant's name and its text
     */
    public Constants(Class<E> type, Simple<?> base, String... renamed) {
        this.base = base;
        this.texts = new EnumMap<>(type);
        Map<String, String> given = new HashMap<>();
        for (int i = 0; i < renamed.length; i += 2) {
            given.put(renamed[i], renamed[i + 1]);
        }
        for (E constant : type.getEnumConstants()) {
            String text = given.getOrDefault(constant.name(), constant.name());
            byText.put(text, constant);
        }
        byText.forEach((text, constant) -> texts.put(constant, text));
    }

    @Override
    public @Nullable E parse(String text, XmlIn in) {
        E constant = byText.get(text);
        return constant != null ? constant : search(Simples.collapse(text), in);
    }

    private @Nullable E search(String text, XmlIn in) {
        int mark = in.mark();
        Object value = base.parse(text, in);
        if (value == null || in.mark() != mark) {
            return null;
        }
        for (Map.Entry<String, E> entry : byText.entrySet()) {
            if (value.equals(base.parse(entry.getKey(), in))) {
                return entry.getValue();
            }
        }
        String known = byText.keySet().stream().limit(MOST_SHOWN).collect(Collectors.joining(", "));
        return in.problems().add("", text, "is not one of " + known + (byText.size() > MOST_SHOWN ? ", ..." : ""));
    }

    @Override
    public @Nullable String print(E value, XmlOut out) {
        String text = texts.get(value);
        return text != null ? text : out.problems().add("", value, "has the text of another constant");
    }
}
