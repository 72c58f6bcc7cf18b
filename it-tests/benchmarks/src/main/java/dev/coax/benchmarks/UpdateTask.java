package dev.coax.benchmarks;

import dev.coax.Integration;
import dev.coax.Into;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Updates of flat beans, each from its own record. */
public final class UpdateTask {
    public static final Task TASK = new Task("update", 30_000, "contacts", "MapStruct", (isCoax, size, _) -> {
        BiConsumer<Contact.Dto, Contact> update =
                isCoax ? new UpdateTask_GoalsImpl()::update : new MapStructUpdatesImpl()::update;
        List<Contact.Dto> changes =
                Stream.generate(new Samples()::contact).limit(size).toList();
        List<String> expected = changes.stream()
                .map(Mapping.named("MapStructMapping")::copyContact)
                .map(Contact::toString)
                .toList();
        return () -> {
            List<Contact> contacts = Stream.generate(Contact::new).limit(size).toList();
            double seconds = Turn.time(() -> {
                for (int i = 0; i < size; i++) {
                    update.accept(changes.get(i), contacts.get(i));
                }
            });
            Turn.require(expected, contacts.stream().map(Contact::toString).toList());
            return seconds;
        };
    });

    @Integration
    interface Goals {
        void update(Contact.Dto change, @Into Contact contact);
    }

    private UpdateTask() {}
}
