package dev.coax.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** What programs may use. Every other package of Coax is for Coax itself, or for the code that it generates. */
final class Api {
    static final DescribedPredicate<JavaClass> PACKAGES = resideInAnyPackage(
                    "dev.coax",
                    "dev.coax.runtime",
                    "dev.coax.runtime.query",
                    "dev.coax.runtime.spi",
                    "dev.coax.jdbc",
                    "dev.coax.files",
                    "dev.coax.files.spi",
                    "dev.coax.json",
                    "dev.coax.xml",
                    "dev.coax.csv",
                    "dev.coax.http",
                    "dev.coax.migrate",
                    "dev.coax.query",
                    "dev.coax.warehouse",
                    "dev.coax.infer",
                    "dev.coax.infer.view",
                    "dev.coax.spark")
            .as("the public API");

    /** Programs pass on the row bindings that generated code makes, and describe columns to read a row without one. */
    private static final DescribedPredicate<JavaClass> ROWS = DescribedPredicate.<JavaClass>alwaysFalse()
            .or(nameMatching("dev[.]coax[.]runtime[.]row[.](RowBinding|Column|ColumnType)"));

    static final DescribedPredicate<JavaClass> INTERNAL = resideInAPackage("dev.coax..")
            .and(DescribedPredicate.not(PACKAGES.or(ROWS).or(resideInAPackage("dev.coax.sample.."))))
            .as("are internal to Coax");

    /** An engine, or generated code, is in another package and so can only call a public constructor. */
    private static final List<String> MADE_BY_COAX =
            List.of("dev.coax.warehouse.Tables.<init>", "dev.coax.xml.XmlBinding.<init>");

    static final ArchCondition<JavaClass> EXPOSE_NOTHING_INTERNAL = new ArchCondition<>("expose no internal type") {
        @Override
        public void check(JavaClass type, ConditionEvents events) {
            List<JavaType> supertypes = new ArrayList<>(type.getInterfaces());
            type.getSuperclass().ifPresent(supertypes::add);
            report(type.getName(), supertypes, events);
            for (JavaMember member : type.getMembers()) {
                if (isVisible(member.getModifiers())
                        && MADE_BY_COAX.stream().noneMatch(member.getFullName()::startsWith)) {
                    report(member.getFullName(), member.getAllInvolvedRawTypes(), events);
                }
            }
        }
    };

    private Api() {}

    static boolean isVisible(JavaClass type) {
        return isVisible(type.getModifiers())
                && type.getEnclosingClass().map(Api::isVisible).orElse(true);
    }

    private static boolean isVisible(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }

    private static void report(String place, Collection<? extends JavaType> types, ConditionEvents events) {
        types.stream()
                .flatMap(type -> type.getAllInvolvedRawTypes().stream())
                .filter(INTERNAL)
                .forEach(type -> events.add(SimpleConditionEvent.violated(type, place + " exposes " + type.getName())));
    }
}
