package rounds;

import dev.coax.Coerces;
import dev.coax.Integration;
import java.util.List;

public final class Rounds {
    record Text(String n, String m) {}

    @Coerces(to = Later.class)
    record Early(int n, int m) {}

    record TextPage(List<Text> items, int number) {}

    record LaterPage(List<Later> items, int number) {}

    @Integration
    interface Waiting {
        LaterPage page(TextPage page);
    }

    @Integration
    interface AtOnce {
        Early early(Text text);
    }

    public static void main(String[] arguments) {
        System.out.print(List.of(
                Rounds_EarlyCoercions.toLater(new Early(1, 2)),
                new Rounds_WaitingImpl().page(new TextPage(List.of(new Text("3", "4")), 1)).items().get(0),
                LaterCoercions.toText(new Later(5, 6)),
                new Rounds_AtOnceImpl().early(new Text("7", "8"))));
    }
}
