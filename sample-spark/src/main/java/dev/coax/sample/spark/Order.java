package dev.coax.sample.spark;

import java.math.BigDecimal;
import java.time.LocalDate;

/** An order in the domain. */
public record Order(Customer customer, LocalDate placed, BigDecimal total) {}
