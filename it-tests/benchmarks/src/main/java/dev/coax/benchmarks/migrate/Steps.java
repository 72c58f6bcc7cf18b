package dev.coax.benchmarks.migrate;

import java.sql.Connection;
import java.util.List;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobInterruptedException;
import org.springframework.batch.core.job.SimpleJob;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.repository.support.ResourcelessJobRepository;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.infrastructure.item.ItemProcessor;
import org.springframework.batch.infrastructure.item.database.JdbcBatchItemWriter;
import org.springframework.batch.infrastructure.item.database.JdbcCursorItemReader;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Spring Batch at its leanest: no application context, no stored job state, large chunks, and its own reader and writer
 * with no reflection. So unlike Coax, it cannot resume or rerun a job.
 */
final class Steps {
    private static final int CHUNK = 50_000;

    private final JobRepository repository = new ResourcelessJobRepository();
    private final DataSource source;
    private final DataSource target;

    Steps(Connection source, Connection target) {
        this.source = new SingleConnectionDataSource(source, true);
        this.target = new SingleConnectionDataSource(target, true);
    }

    /** A step that converts every row of one table, and inserts its cells into another of this width. */
    <I, O> Step copy(
            String from,
            RowMapper<I> read,
            ItemProcessor<I, O> convert,
            String to,
            int width,
            Function<O, @Nullable Object[]> cells) {
        JdbcCursorItemReader<I> reader = new JdbcCursorItemReader<>(source, "SELECT * FROM " + from, read);
        reader.setVerifyCursorPosition(false);
        reader.setSaveState(false);
        JdbcBatchItemWriter<O> writer = new JdbcBatchItemWriter<>();
        writer.setDataSource(target);
        writer.setSql(Inserter.sql(to, width, 1));
        writer.setItemPreparedStatementSetter((item, statement) -> {
            @Nullable Object[] row = cells.apply(item);
            for (int i = 0; i < width; i++) {
                statement.setObject(i + 1, row[i]);
            }
        });
        writer.afterPropertiesSet();
        return new StepBuilder(from, repository)
                .<I, O>chunk(CHUNK)
                .transactionManager(new DataSourceTransactionManager(target))
                .reader(reader)
                .processor(convert)
                .writer(writer)
                .build();
    }

    /** A step that only reads a table, for the steps after it. */
    Step load(String from, RowCallbackHandler each) {
        return new StepBuilder(from, repository)
                .tasklet((_, _) -> {
                    new JdbcTemplate(source).query("SELECT * FROM " + from, each);
                    return RepeatStatus.FINISHED;
                })
                .build();
    }

    void run(List<Step> steps) {
        SimpleJob job = new SimpleJob("migration");
        job.setJobRepository(repository);
        job.setSteps(steps);
        JobParameters none = new JobParameters();
        JobExecution execution = repository.createJobExecution(
                repository.createJobInstance(job.getName(), none), none, new ExecutionContext());
        try {
            job.execute(execution);
        } catch (JobInterruptedException e) {
            throw new IllegalStateException(e);
        }
        if (execution.getStatus() != BatchStatus.COMPLETED) {
            throw new IllegalStateException("The job failed: " + execution.getAllFailureExceptions());
        }
    }

    static @Nullable Object[] cells(@Nullable Object... cells) {
        return cells;
    }
}
