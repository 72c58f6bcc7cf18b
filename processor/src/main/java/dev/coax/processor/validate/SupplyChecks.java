package dev.coax.processor.validate;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Supply;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.rule.Supplies;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks that whoever starts a route has the contexts and instances that its functions need. */
final class SupplyChecks {
    private final Search search;
    private final Supplies supplies;

    SupplyChecks(Search search, Supplies supplies) {
        this.search = search;
        this.supplies = supplies;
    }

    /** A type's own conversion takes whatever it needs as parameters, and a goal must declare its contexts. */
    Stream<Failure> ofDeclaration(Declaration declaration, List<Supply> needed) {
        return needed.stream()
                .flatMap(supply ->
                        hidden(supply, declaration.owner().packageName())
                                .or(() -> ofGoal(declaration, supply))
                                .stream());
    }

    private Optional<Failure> ofGoal(Declaration declaration, Supply supply) {
        Member goal = declaration.goal();
        int fitting = goal == null ? 1 : supplies.given(goal, supply).size();
        if (fitting > 1) {
            return Optional.of(Failure.of(
                    Code.NO_CONTEXT,
                    "Several contexts of " + declaration + " are a " + supply.type(),
                    "let its functions ask for a narrower type"));
        }
        return fitting == 1 || supply.isInstance()
                ? Optional.empty()
                : Optional.of(Failure.of(
                        Code.NO_CONTEXT,
                        declaration + " calls a function that needs a " + supply.type() + ", but has no such context",
                        "add the parameter @Context " + supply.type() + " to " + declaration.method()));
    }

    /** A connector or a row is handed nothing, so it must make all that it needs. */
    Stream<Failure> ofSelfContained(Name owner, List<Supply> needed) {
        return needed.stream()
                .filter(supply -> !supply.isInstance() || !supplies.canMake(supply.provider(), owner.packageName()))
                .map(supply -> Failure.of(
                        Code.NO_CONTEXT,
                        owner + " calls a function that needs a " + supply.type() + ", and cannot be given one",
                        supply.isInstance()
                                ? "make the function static, or give its class a constructor with no parameters"
                                : "use a function with no @Context"));
    }

    private Optional<Failure> hidden(Supply supply, String packageName) {
        return search.types()
                .hiddenIn(supply.type(), packageName)
                .map(name -> Failure.of(
                        Code.INACCESSIBLE,
                        name + " is not accessible from package '" + packageName + "'",
                        "make it public, or package-private and in that package"));
    }
}
