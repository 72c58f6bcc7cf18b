package dev.coax.infer;

import java.util.Collection;
import java.util.Collections;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Weighs whether the objects of one place are keyed by data.
 *
 * @param fields the types of the values of each key
 */
record MapEvidence(long objects, Map<String, List<CountingType>> fields) {
    /** What nobody would call a field. */
    private static final Pattern DATA = Pattern.compile("""
            \\d[\\d.:/TZ+\\ -]*+ | \\d++\\.\\d++\\.\\d.*                   # a number, a date or a version
            | [^@\\s]++@[^@\\s.]++\\.\\S++ | \\w++://.*                    # an address
            | /\\S++ | [^\\s/]++/\\S*\\.\\w++                              # a route or a file
            | (?=\\D*+\\d)[\\p{XDigit}-]{16,}+                             # a hash or a UUID
            | [a-z]++_(?=.*\\d)(?=.*[A-Z])\\p{Alnum}{12,}+ | -[\\w-]{19}   # a random id
            | (?=\\D*+\\d++[A-Z]++\\d)[A-Z\\d]{9,}+
            | [\\p{Alpha}_-]++\\d{5,}+ | [A-Z]++-\\d++                     # a serial number
            """, Pattern.COMMENTS);

    private static final Pattern LOCALE = Pattern.compile("[a-z]{2}(?:[-_][A-Z]\\p{Alpha}{1,3})*+");
    private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());
    private static final Set<String> COUNTRIES = Set.of(Locale.getISOCountries());
    private static final Set<String> CURRENCIES =
            Currency.availableCurrencies().map(Currency::getCurrencyCode).collect(Collectors.toUnmodifiableSet());

    /** Fewer short keys, such as {@code id} and {@code to}, could be codes by chance. */
    private static final int SEVERAL_CODES = 5;

    private static final int SEVERAL_OBJECTS = 5;
    private static final int MANY_KEYS = 20;
    private static final int COUNTLESS_KEYS = 500;
    private static final double MOST = 0.9;
    private static final double SPARSE = 0.1;

    boolean isMap() {
        int keys = fields.size();
        if (keys == 0) {
            return false;
        }
        double fill =
                (double) fields.values().stream().mapToLong(MapEvidence::count).sum() / objects / keys;
        if (share(fields.keySet(), key -> DATA.matcher(key).matches()) >= MOST || keysAreCodes()) {
            // The same few numbers in every object, such as the stars of a rating, are fields after all.
            return keys >= MANY_KEYS || objects < SEVERAL_OBJECTS || fill < MOST;
        }
        if (keys < MANY_KEYS || (objects >= SEVERAL_OBJECTS && fill > 0.5)) {
            return false;
        }
        boolean hasFixedKey =
                objects >= SEVERAL_OBJECTS && fields.values().stream().anyMatch(types -> count(types) == objects);
        if (keys >= COUNTLESS_KEYS) {
            // Many kinds of record at one place are sparse too, but all have their tag.
            return (fill <= SPARSE && !hasFixedKey) || valuesAreAlike();
        }
        if (!valuesAreAlike()) {
            return false;
        }
        boolean holdsRecords = share(fields.values(), types -> kindOf(types) == Addend.Rec.class) >= MOST;
        return !hasFixedKey
                && (fill <= SPARSE || holdsRecords || share(fields.keySet(), MapEvidence::hasDigit) >= MOST);
    }

    private boolean keysAreCodes() {
        return fields.size() >= SEVERAL_CODES
                && Stream.<Predicate<String>>of(CURRENCIES::contains, COUNTRIES::contains, MapEvidence::isLocale)
                        .anyMatch(isCode -> share(fields.keySet(), isCode) >= MOST);
    }

    private static boolean isLocale(String key) {
        return LOCALE.matcher(key).matches() && LANGUAGES.contains(key.substring(0, 2));
    }

    /** Whether the keys hold one kind of value and, if that is records, much the same fields. */
    private boolean valuesAreAlike() {
        Map<Class<?>, Integer> kinds = new HashMap<>();
        Map<String, Integer> holders = new HashMap<>();
        for (List<CountingType> types : fields.values()) {
            kinds.merge(kindOf(types), 1, Integer::sum);
            types.stream()
                    .flatMap(type -> type.only(Addend.Rec.class).stream())
                    .flatMap(records -> records.fields().keySet().stream())
                    .distinct()
                    .forEach(key -> holders.merge(key, 1, Integer::sum));
        }
        int known = fields.size() - Objects.requireNonNullElse(kinds.remove(Addend.Null.class), 0);
        if (known < MANY_KEYS / 2 || Collections.max(kinds.values()) < MOST * known) {
            return false;
        }
        long all = holders.values().stream().mapToLong(count -> count).sum();
        long common = holders.values().stream()
                .filter(count -> 2 * count >= known)
                .mapToLong(count -> count)
                .sum();
        return 2 * common >= all || share(holders.keySet(), MapEvidence::hasDigit) >= MOST;
    }

    /** The kind of a key's first value that is not null. */
    private static Class<?> kindOf(List<CountingType> types) {
        return types.stream()
                .flatMap(type -> type.addends().stream())
                .<Class<?>>map(Addend::getClass)
                .filter(kind -> kind != Addend.Null.class)
                .findFirst()
                .orElse(Addend.Null.class);
    }

    private static long count(List<CountingType> types) {
        return types.stream().mapToLong(CountingType::count).sum();
    }

    private static boolean hasDigit(String key) {
        return key.chars().anyMatch(Character::isDigit);
    }

    private static <T> double share(Collection<T> all, Predicate<T> test) {
        return (double) all.stream().filter(test).count() / all.size();
    }
}
