package shop.ontology;

import org.jspecify.annotations.Nullable;

public sealed interface Payment {
    record Card(String number, @Nullable Integer instalments) implements Payment {
        public Card {
            number = number.strip();
        }
    }

    record Cash() implements Payment {}
}
