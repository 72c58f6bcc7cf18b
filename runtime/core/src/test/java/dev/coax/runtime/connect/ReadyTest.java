package dev.coax.runtime.connect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ReadyTest {
    @Test
    void givesWhatAPriorityQueueWould() {
        Random random = new Random(1);
        Ready ready = new Ready();
        Queue<Integer> expected = new PriorityQueue<>();
        for (int step = 0; step < 2000 || !expected.isEmpty(); step++) {
            if (expected.isEmpty() || (step < 2000 && random.nextInt(5) < 3)) {
                int number = random.nextInt(500);
                ready.add(number);
                expected.add(number);
            } else {
                assertThat(ready.removeLeast()).isEqualTo(expected.remove());
            }
            assertThat(ready.isEmpty()).isEqualTo(expected.isEmpty());
        }
    }
}
