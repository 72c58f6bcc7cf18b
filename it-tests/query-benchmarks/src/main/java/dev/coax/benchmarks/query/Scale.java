package dev.coax.benchmarks.query;

/** How much data there is. A city, supplier or product has about as many rows at every scale. */
enum Scale {
    SMALL(1_000),
    LARGE(20_000),
    HUGE(200_000);

    static final int COUNTRIES = 25;
    static final int CATEGORIES = 50;
    static final int CHANNELS = 4;

    final int customers;
    final int cities;
    final int purchases;
    final int lines;
    final int products;
    final int suppliers;
    final int visits;
    final int reviews;
    final int words;

    Scale(int size) {
        customers = size;
        cities = size / 10;
        purchases = 4 * size;
        lines = 10 * size;
        products = size;
        suppliers = size / 20;
        visits = 10 * size;
        reviews = size;
        words = size / 5;
    }
}
