package dev.coax.processor.search.query.check;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Source;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import java.util.HashSet;
import java.util.Set;

/** The checking of one query, with the views that it reads. Its parts call each other through it. */
public final class Checker {
    final Desk desk;
    final Typing typing;
    final Unfolding unfolding;
    final Entities entities;
    final Leaves leaves;
    final Relations relations;
    final Things things;
    final Results results;
    final Selects selects;
    final Terms terms;
    final Conditions conditions;
    final Calls calls;
    final Holds holds;
    final Stores stores;
    final Constraints constraints;
    /** The attributes of a warehouse that the query names. */
    final Set<Attribute> read = new HashSet<>();

    Checker(Desk desk, String name) {
        this.desk = desk;
        this.typing = new Typing(desk);
        this.unfolding = new Unfolding(desk);
        this.entities = new Entities(this);
        this.leaves = new Leaves(this);
        this.relations = new Relations(this);
        this.things = new Things(this);
        this.results = new Results(this, Spelling.capitalize(name));
        this.selects = new Selects(this);
        this.terms = new Terms(this);
        this.conditions = new Conditions(this);
        this.calls = new Calls(this);
        this.holds = new Holds(this);
        this.stores = new Stores(this);
        this.constraints = new Constraints(this);
    }

    /** The algebra of a query, whose one output is a row of the given type. */
    public static Block checkQuery(Desk desk, Member method, String text, Type row) {
        Checker checker = new Checker(desk, method.name());
        Thing.Table table = checker.selects.query(Syntax.query(text), Names.of(method.parameters()));
        table.block().outputs.add(checker.results.result(table.row(), row));
        return table.block();
    }

    /** A parameter that is never read would look like a condition, and be none. */
    public static void requireParametersUsed(Member method, String text) {
        Set<String> used = Syntax.parameters(text);
        for (Member.Parameter parameter : method.parameters()) {
            if (!used.contains(parameter.name())) {
                throw new Refused(
                        Code.BAD_QUERY,
                        "The query does not use the parameter " + parameter.name(),
                        "write :" + parameter.name() + " in it, or remove the parameter");
            }
        }
    }

    public static void checkView(Desk desk, Mark.View view) {
        new Checker(desk, view.name()).selects.view(view);
    }

    public static void checkSource(Desk desk, Source source) {
        Checker checker = new Checker(desk, source.name());
        source.types().forEach(type -> checker.entities.scan(type, type.simple()));
        source.abilities().functions().forEach(checker.calls::requireFunction);
    }
}
