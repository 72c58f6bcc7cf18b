package dev.coax.spark;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.spark.shuffle.Lambdas;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.rdd.InputFileBlockHolder;
import org.jspecify.annotations.Nullable;

/** A converter at work in one task. Spark gives each task a copy of its own. */
final class Conversion<S, T> implements Serializable {
    private static final long serialVersionUID = 1L;

    private final Function<S, T> converter;
    private long rows;

    Conversion(Function<S, T> converter) {
        this.converter = converter;
    }

    private T convert(S source) {
        rows++;
        T value;
        try {
            value = converter.call(source);
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException("The converter failed on " + origin(), e);
        }
        if (value == null) {
            throw new CoercionException(List.of(new Problem("", null, "was converted to nothing")));
        }
        return value;
    }

    T orThrow(S source) {
        try {
            return convert(source);
        } catch (CoercionException e) {
            throw new CoercionException(placed(e));
        }
    }

    boolean fails(S source) {
        try {
            var _ = convert(source);
            return false;
        } catch (CoercionException _) {
            return true;
        }
    }

    Iterator<T> values(Iterator<S> sources) {
        return new Iterator<>() {
            private @Nullable T next;

            @Override
            public boolean hasNext() {
                while (next == null && sources.hasNext()) {
                    S source = sources.next();
                    try {
                        next = convert(source);
                    } catch (CoercionException _) {
                        // It is among the rejects.
                    }
                }
                return next != null;
            }

            @Override
            public T next() {
                T value = hasNext() ? next : null;
                if (value == null) {
                    throw new NoSuchElementException();
                }
                next = null;
                return value;
            }
        };
    }

    Iterator<Reject> rejects(Iterator<S> sources) {
        return Lambdas.expand(sources, (S source, Consumer<Reject> out) -> {
            try {
                var _ = convert(source);
            } catch (CoercionException e) {
                out.accept(Reject.of(origin(), placed(e)));
            }
        });
    }

    private List<Problem> placed(CoercionException thrown) {
        String origin = origin();
        return thrown.problems().stream().map(problem -> problem.in(origin)).toList();
    }

    // The rest of a file's address may hold a credential.
    private String origin() {
        String file = InputFileBlockHolder.getInputFilePath().toString();
        String row = "row " + rows + " of partition " + TaskContext.getPartitionId();
        return file.isEmpty() ? row : row + ", in " + file.substring(file.lastIndexOf('/') + 1);
    }
}
