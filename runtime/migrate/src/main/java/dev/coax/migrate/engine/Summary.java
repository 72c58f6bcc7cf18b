package dev.coax.migrate.engine;

import dev.coax.migrate.Finding;
import dev.coax.migrate.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run found.
 *
 * @param isClean whether no record has a result that is a failure
 * @param rejects the rejects file, if one was written
 * @param rolledBack whether an atomic run was taken back
 * @param isDry whether it only tells what would happen
 */
public record Summary(
        Map<String, Map<Result, Long>> counts,
        List<Finding> findings,
        boolean isClean,
        @Nullable Path rejects,
        boolean rolledBack,
        boolean isDry) {}
