package dev.coax.benchmarks.csv;

import com.univocity.parsers.common.ParsingContext;
import com.univocity.parsers.common.processor.BeanProcessor;
import com.univocity.parsers.common.processor.BeanWriterProcessor;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import dev.coax.csv.Csv;
import dev.coax.files.StreamRepository;
import dev.coax.runtime.row.RowBinding;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** A kind of row, as Coax's message {@code M}, the peers' bean {@code B} and the domain's {@code D}, and how each contender moves it. */
record Shape<M, B, D>(
        RowBinding<M> binding,
        Function<M, D> toDomain,
        Function<D, M> toMessage,
        Class<B> bean,
        Function<B, D> fromBean,
        Function<D, B> toBean,
        Function<Random, D> sample) {

    /** One pass over the input. */
    interface Pass {
        void run() throws Exception;
    }

    /** Sets up all that can be reused between passes. Each pass finds the columns from the header. */
    Pass reader(String contender, Callable<InputStream> input, boolean isSmall, Consumer<Object> results) {
        Csv<M> csv = Csv.of(binding);
        return switch (contender) {
            case "Coax" -> {
                StreamRepository<M> messages = csv.source("rows.csv", input);
                yield () -> drain(messages.pull(toDomain), results);
            }
            case "CoaxConnector" -> Sales.throughConnector(input, results);
            case "Jackson" -> jackson(input, results);
            case "Univocity" -> univocity(input, isSmall, results);
            default -> throw new IllegalArgumentException(contender);
        };
    }

    BiConsumer<List<D>, OutputStream> writer(String contender) {
        Csv<M> csv = Csv.of(binding);
        return switch (contender) {
            case "Coax" -> (rows, out) -> csv.write(rows.stream().map(toMessage), out);
            case "Jackson" -> jacksonWriter();
            case "Univocity" -> univocityWriter();
            default -> throw new IllegalArgumentException(contender);
        };
    }

    static void drain(Stream<?> rows, Consumer<Object> results) {
        try (rows) {
            rows.forEach(results);
        }
    }

    private Pass jackson(Callable<InputStream> input, Consumer<Object> results) {
        ObjectReader reader = CsvMapper.builder()
                .enable(CsvReadFeature.EMPTY_STRING_AS_NULL)
                .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER, StreamReadFeature.USE_FAST_BIG_NUMBER_PARSER)
                .build()
                .readerFor(bean)
                .with(CsvSchema.emptySchema().withHeader());
        return () -> {
            try (MappingIterator<B> rows = reader.readValues(input.call())) {
                while (rows.hasNextValue()) {
                    results.accept(fromBean.apply(rows.nextValue()));
                }
            }
        };
    }

    private Pass univocity(Callable<InputStream> input, boolean isSmall, Consumer<Object> results) {
        CsvParserSettings settings = new CsvParserSettings();
        settings.setHeaderExtractionEnabled(true);
        settings.getFormat().setLineSeparator("\r\n");
        settings.trimValues(false);
        settings.setMaxColumns(64);
        // Its second thread makes it faster on a large file, and far slower on a small one.
        settings.setReadInputOnSeparateThread(!isSmall);
        settings.setNormalizeLineEndingsWithinQuotes(false);
        settings.setInputBufferSize(isSmall ? 2048 : 128 * 1024);
        settings.setProcessor(new BeanProcessor<B>(bean) {
            @Override
            public void beanProcessed(B row, ParsingContext context) {
                results.accept(fromBean.apply(row));
            }
        });
        CsvParser parser = new CsvParser(settings);
        return () -> parser.parse(input.call(), StandardCharsets.UTF_8);
    }

    private BiConsumer<List<D>, OutputStream> jacksonWriter() {
        CsvMapper mapper = CsvMapper.builder()
                .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .build();
        ObjectWriter writer = mapper.writerFor(bean).with(mapper.schemaFor(bean).withHeader());
        return (rows, out) -> {
            try (SequenceWriter sequence = writer.writeValues(out)) {
                rows.forEach(row -> sequence.write(toBean.apply(row)));
            }
        };
    }

    private BiConsumer<List<D>, OutputStream> univocityWriter() {
        CsvWriterSettings settings = new CsvWriterSettings();
        settings.setHeaderWritingEnabled(true);
        settings.trimValues(false);
        settings.setRowWriterProcessor(new BeanWriterProcessor<>(bean));
        return (rows, out) -> {
            CsvWriter writer = new CsvWriter(out, StandardCharsets.UTF_8, settings);
            rows.forEach(row -> writer.processRecord(toBean.apply(row)));
            writer.close();
        };
    }
}
