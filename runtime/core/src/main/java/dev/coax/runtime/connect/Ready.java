package dev.coax.runtime.connect;

import java.util.Arrays;

/** The numbers of records that can be written, least first: a binary heap of primitives. */
final class Ready {
    private int[] heap = new int[4];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(int number) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size);
        }
        int at = size++;
        for (; at > 0 && heap[(at - 1) / 2] > number; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = number;
    }

    int removeLeast() {
        int least = heap[0];
        int last = heap[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            // At the end, this looks at the slot just freed, which still holds the last number.
            child += heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= last) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = last;
        return least;
    }
}
