import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
