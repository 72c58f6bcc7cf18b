package dev.coax.runtime.connect;

import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Links;
import dev.coax.runtime.convert.Linking;
import dev.coax.runtime.convert.Problems;
import java.util.List;
import java.util.function.BiFunction;

/** A system with a link, an owned collection and a join table, wired as the processor would. */
final class Shop {
    record Song(String title) {}

    record Line(Song song, int quantity) {}

    record Sale(String buyer, List<Line> lines) {}

    record Mix(String name, List<Song> songs) {}

    record SongDto(String id, String title) {}

    record LineDto(String id, String saleId, String songId, String quantity) {}

    record SaleDto(String id, String buyer) {}

    record MixDto(String id, String name) {}

    record Entry(String mixId, String songId) {}

    final Table<SongDto> songs = new Table<>("Song", SongDto::id, (id, song) -> new SongDto(id, song.title()));
    final Table<SaleDto> sales = new Table<>("Sale", SaleDto::id, (id, sale) -> new SaleDto(id, sale.buyer()));
    final Table<MixDto> mixes = new Table<>("Mix", MixDto::id, (id, mix) -> new MixDto(id, mix.name()));
    final Table<LineDto> lines;
    final Table<Entry> entries;

    private boolean linesHaveIds = true;

    Shop() {
        this(false);
    }

    Shop(boolean indexed) {
        BiFunction<String, LineDto, LineDto> withId =
                (id, line) -> new LineDto(id, line.saleId(), line.songId(), line.quantity());
        lines = indexed
                ? new Table.Indexed<>("Line", LineDto::id, withId, LineDto::saleId)
                : new Table<>("Line", LineDto::id, withId);
        entries = indexed
                ? new Table.Indexed<>("Entry", Entry::toString, (id, entry) -> entry, Entry::mixId)
                : new Table<>("Entry", Entry::toString, (id, entry) -> entry);
    }

    /** Three songs, of which two are equal; three sales, one empty; and two mixes of one name. */
    Shop stocked() {
        songs.add(new SongDto("1", "Air")).add(new SongDto("2", "Gigue")).add(new SongDto("3", "Air"));
        sales.add(new SaleDto("1", "Ida")).add(new SaleDto("2", "Max")).add(new SaleDto("3", "Eva"));
        lines.add(new LineDto("1", "1", "2", "5"))
                .add(new LineDto("2", "2", "2", "6"))
                .add(new LineDto("3", "1", "1", "7"));
        mixes.add(new MixDto("1", "Bach")).add(new MixDto("2", "Bach"));
        entries.add(new Entry("1", "3")).add(new Entry("1", "1")).add(new Entry("2", "1"));
        return this;
    }

    Shop withoutLineIds() {
        linesHaveIds = false;
        return this;
    }

    Connector connect() {
        Wiring wiring = new Wiring();
        wiring.reads(Sale.class, SaleDto.class, sales, Shop::toSale)
                .id(SaleDto::id)
                .inverse("lines", Line.class, LineDto.class, List.of("saleId"), LineDto::saleId);
        Reads<Line, LineDto> lineReads = wiring.reads(Line.class, LineDto.class, lines, Shop::toLine)
                .link("songId", Song.class, (message, ids) -> ids.accept(message.songId()));
        wiring.reads(Song.class, SongDto.class, songs, (song, links) -> new Song(song.title()))
                .id(SongDto::id);
        wiring.reads(Mix.class, MixDto.class, mixes, Shop::toMix)
                .id(MixDto::id)
                .joined(
                        "songs",
                        Song.class,
                        entries,
                        Entry.class,
                        List.of("mixId"),
                        Entry::mixId,
                        "songId",
                        Entry::songId);

        wiring.writes(Sale.class, SaleDto.class, sales, (sale, links) -> new SaleDto(null, sale.buyer()))
                .withIds()
                .owns(
                        "lines",
                        Line.class,
                        "saleId",
                        (sale, elements) -> sale.lines().forEach(elements));
        Writes<Line, LineDto> lineWrites = wiring.writes(Line.class, LineDto.class, lines, Shop::fromLine)
                .link("song", Song.class, (line, linked) -> linked.accept(line.song()));
        wiring.writes(Song.class, SongDto.class, songs, (song, links) -> new SongDto(null, song.title()))
                .withIds();
        wiring.writes(Mix.class, MixDto.class, mixes, (mix, links) -> new MixDto(null, mix.name()))
                .withIds()
                .joins(
                        "songs",
                        Song.class,
                        entries,
                        (mix, elements) -> mix.songs().forEach(elements),
                        Entry::new);
        if (linesHaveIds) {
            lineReads.id(LineDto::id);
            lineWrites.withIds();
        }
        return new Connector(
                wiring.repository(Song.class),
                wiring.repository(Sale.class),
                wiring.repository(Line.class),
                wiring.repository(Mix.class));
    }

    record Connector(
            IdRepository<Song> songs, IdRepository<Sale> sales, IdRepository<Line> lines, IdRepository<Mix> mixes) {}

    private static Sale toSale(SaleDto sale, Links links) {
        return Checks.converting(problems -> new Sale(
                sale.buyer(), Linking.elements(links, Sale.class, sale.id(), "lines", Line.class, problems, "id")));
    }

    private static Mix toMix(MixDto mix, Links links) {
        return Checks.converting(problems ->
                new Mix(mix.name(), Linking.elements(links, Mix.class, mix.id(), "songs", Song.class, problems, "id")));
    }

    private static Line toLine(LineDto line, Links links) {
        Problems problems = new Problems();
        Song song = Linking.resolve(links, Song.class, line.songId(), problems, "songId");
        if (!line.quantity().matches("-?\\d+")) {
            problems.add("quantity", line.quantity(), "is not a number");
        }
        return problems.orThrow(problems.since(0) ? null : new Line(song, Integer.parseInt(line.quantity())));
    }

    private static LineDto fromLine(Line line, Links links) {
        return Checks.converting(problems -> new LineDto(
                null,
                Linking.ownerId(links, Sale.class, "saleId", line, problems, ""),
                Linking.idOf(links, Song.class, line.song(), problems, "song"),
                line.quantity() < 0
                        ? problems.add("quantity", line.quantity(), "is negative")
                        : Integer.toString(line.quantity())));
    }
}
