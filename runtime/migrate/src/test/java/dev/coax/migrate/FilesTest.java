package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Migrations;
import dev.coax.Row;
import dev.coax.csv.Csv;
import dev.coax.files.FileRepository;
import dev.coax.runtime.Described;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Staging;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class FilesTest extends ApiCase {
    record Song(String title, List<Mood> moods) {}

    record Mood(@Identifier String name) {}

    @Row
    @Coerces(to = Song.class, from = Song.class)
    record SongRow(@Identifier @Nullable Long id, String title) {}

    @Row
    @Coerces(to = Mood.class, from = Mood.class)
    record MoodRow(@Identifier @Nullable Long id, String name) {}

    @Row
    record Feel(
            @Identifier(Song.class) long songId,
            @Identifier(Mood.class) long moodId) {}

    @Connector(messages = {SongRow.class, MoodRow.class, Feel.class})
    interface Library {
        IdRepository<Song> songs();
    }

    @Migrations
    interface Moves {
        Migration copy(Library source, Library target);
    }

    /** A file whose turn to be put in place is the end of the process. */
    private record Fatal(FileRepository<SongRow> file, boolean isAfter)
            implements IdRepository<SongRow>, Staging.Member, Staging.Stage, Described {
        @Override
        public void join(Staging staging) {
            if (isAfter) {
                file.join(staging);
            }
            staging.stage(Fatal.class, () -> this);
            file.join(staging);
        }

        @Override
        public void commit() {
            throw new FakeApi.Death();
        }

        @Override
        public void end() {}

        @Override
        public boolean isBlank() {
            return file.isBlank();
        }

        @Override
        public String name() {
            return file.name();
        }

        @Override
        public String location() {
            return file.location();
        }

        @Override
        public Stream<SongRow> pull() {
            return file.pull();
        }

        @Override
        public List<SongRow> pullId(List<String> ids) {
            return file.pullId(ids);
        }

        @Override
        public void push(List<SongRow> rows) {
            file.push(rows);
        }

        @Override
        public List<String> pushId(List<SongRow> rows) {
            return file.pushId(rows);
        }
    }

    private final FakeApi<SongRow> songs = new FakeApi<>(10);
    private final FakeApi<MoodRow> moods = new FakeApi<>(20);
    private final FakeApi<Feel> feels = new FakeApi<>(1);

    private void add(String title) {
        long mood = Long.parseLong(moods.add(new MoodRow(null, "like " + title)));
        feels.add(new Feel(Long.parseLong(songs.add(new SongRow(null, title))), mood));
    }

    private FileRepository<SongRow> songFile() {
        return Csv.of(FilesTest_SongRowBinding.INSTANCE).file(folder.resolve("songs.csv"));
    }

    private FileRepository<Feel> feelFile() {
        return Csv.of(FilesTest_FeelBinding.INSTANCE).file(folder.resolve("feels.csv"));
    }

    private Migration export(IdRepository<SongRow> songFile) {
        FileRepository<MoodRow> moodFile =
                Csv.of(FilesTest_MoodRowBinding.INSTANCE).file(folder.resolve("moods.csv"));
        return kept(new FilesTest_MovesImpl()
                .copy(
                        new FilesTest_LibraryImpl(songs, moods, feels),
                        new FilesTest_LibraryImpl(songFile, moodFile, feelFile())));
    }

    private void assertHolds(String... titles) {
        try (Stream<SongRow> rows = songFile().pull()) {
            assertThat(rows.map(SongRow::title)).containsExactly(titles);
        }
        assertThat(export(songFile()).verify().findings()).isEmpty();
    }

    @Test
    void filesAreCreatedAndThenAddedTo() {
        add("one");
        assertThat(export(songFile()).dryRun().toString())
                .startsWith("Would be")
                .contains("created");
        export(songFile()).run();
        add("two");

        assertThat(export(songFile()).run().count(Result.CREATED)).isEqualTo(3);
        assertHolds("one", "two");
    }

    @Test
    void fileThatIsReplacedGetsEveryRecordAgain() {
        add("one");
        export(songFile().replacing()).run();
        add("two");
        export(songFile().replacing()).run();

        assertHolds("one", "two");
    }

    @Test
    void deathAroundTheRenameLeavesNothingInDoubt() {
        for (String title : List.of("first", "before", "after")) {
            add(title);
            assertThatThrownBy(export(new Fatal(songFile(), title.equals("after")))::run)
                    .isInstanceOf(FakeApi.Death.class);
            export(songFile()).run();
        }

        assertHolds("first", "before", "after");
    }
}
