import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.runtime.query.*;

record WorkXml(String title, String style) {}

interface TextIndex {
    Stream<WorkXml> find(List<Object> styles, List<Object> titles);
}

@Mediator
interface Museum {
    @Source
    Works works();

    @Query("select title from WorkXml where style contains :part")
    List<String> inStyle(String part);
}
