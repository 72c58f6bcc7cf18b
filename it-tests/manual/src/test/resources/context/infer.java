import module java.base;
import dev.coax.infer.*;
import dev.coax.infer.view.*;

Summary lastWeek;
