import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.Field.ClockChange;

record Bill(BigDecimal total, LocalDate issued, Instant paidAt) {}
