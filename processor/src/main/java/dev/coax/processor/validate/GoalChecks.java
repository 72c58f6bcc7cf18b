package dev.coax.processor.validate;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.search.Search;

/** Checks the annotations that give parameters their roles, and factories. */
final class GoalChecks {
    private final Search search;
    private final ClassInfo info;
    private final Refusals refusals;

    GoalChecks(Search search, ClassInfo info, Refusals refusals) {
        this.search = search;
        this.info = info;
        this.refusals = refusals;
    }

    void member(Member member) {
        member.marks().first(Mark.Factory.class).ifPresent(mark -> factory(member, mark.site()));
        for (Member.Parameter parameter : member.parameters()) {
            parameter
                    .marks()
                    .first(Mark.Into.class)
                    .ifPresent(mark -> refusals.refuse(
                            !member.is(Member.Flag.ABSTRACT) || parameter.isContext(),
                            Code.BAD_OPTION,
                            mark.site(),
                            "@Into has no effect on "
                                    + (parameter.isContext() ? "a context" : member + ", which is no goal"),
                            "put it on one parameter of an abstract method of an @Integration"));
            parameter.marks().first(Mark.Context.class).ifPresent(mark -> context(member, parameter, mark.site()));
        }
    }

    private void context(Member member, Member.Parameter parameter, Site site) {
        boolean isCalled = member.kind() == Member.Kind.METHOD
                || member.marks().has(Mark.Coerces.class)
                || member.marks().has(Mark.Factory.class);
        refusals.refuse(
                !isCalled,
                Code.BAD_OPTION,
                site,
                "@Context has no effect on " + member,
                "add @Factory to the constructor");
        Type type = parameter.type().boxed().plain();
        refusals.refuse(
                member.parameters().stream()
                        .takeWhile(other -> !other.equals(parameter))
                        .anyMatch(other -> other.isContext()
                                && other.type().boxed().plain().equals(type)),
                Code.BAD_OPTION,
                site,
                member + " has two contexts of type " + type + ", and only their types tell them apart",
                "put both into a record, and pass that");
    }

    private void factory(Member member, Site site) {
        boolean ofInstance = member.kind() == Member.Kind.METHOD && !member.isStatic();
        refusals.refuse(
                !search.declarations().isFactory(member) || member.marks().has(Mark.Coerces.class),
                Code.BAD_FUNCTION,
                site,
                member + " is not a factory",
                "return a class with properties, and say either @Factory or @Coerces");
        refusals.refusePrivate(member, site);
        refusals.refuse(
                ofInstance
                        && (member.type().is(info.name())
                                || info.marks().has(Mark.Coerces.class)
                                || (info.marks().has(Mark.Integration.class) && member.is(Member.Flag.ABSTRACT))),
                Code.BAD_FUNCTION,
                site,
                "Nothing can call the factory " + member,
                "make it static, and give it a body");
    }
}
