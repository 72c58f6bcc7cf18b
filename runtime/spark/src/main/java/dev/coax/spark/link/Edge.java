package dev.coax.spark.link;

import java.io.Serializable;

/** Two ids: the ends of an edge, or an id and what it stands for. */
record Edge(long from, long to) implements Serializable {
    Edge reversed() {
        return new Edge(to, from);
    }
}
