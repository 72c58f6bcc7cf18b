package dev.coax.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.coax.processor.model.Access;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Supply;
import dev.coax.processor.model.shape.Shapes;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.Supplies;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** One class that is being written: its fields, and the helper methods that its code has asked for so far. */
final class Unit {
    final Search search;
    final Plan plan;
    final Graph graph;
    final Supplies supplies;
    final Name name;

    private final Name owner;
    private final TypeSpec.Builder spec;
    private final Map<Object, String> lasting = new LinkedHashMap<>();
    private final Set<String> lastingNames = new HashSet<>();
    private final Set<String> locals = new HashSet<>();
    private List<Supply> injected = List.of();
    private boolean isOpen;
    private final Set<String> taken = new HashSet<>();
    private final Map<Object, String> known = new HashMap<>();
    private final Deque<Supplier<MethodSpec>> pending = new ArrayDeque<>();
    private final Set<String> suppressed = new TreeSet<>();

    Unit(Search search, Plan plan, Graph graph, Supplies supplies, Name owner, Name name) {
        this.supplies = supplies;
        this.owner = owner;
        this.search = search;
        this.plan = plan;
        this.graph = graph;
        this.name = name;
        this.spec = TypeSpec.classBuilder(Support.className(name));
        Types types = search.types();
        if (types.info(owner).access() == Access.PUBLIC) {
            spec.addModifiers(Modifier.PUBLIC);
        }
        // An implementation inherits its supertypes' members and nested classes, which would hide its own names.
        if (types.info(owner).isAbstract()) {
            types.members(types.info(owner).self()).forEach(member -> taken.add(member.name()));
            types.lineage(owner)
                    .forEach(type -> types.info(type).nested().forEach(nested -> spec.alwaysQualify(nested.simple())));
        }
        if (name.equals(owner.generated("Impl")) && types.lineage(owner).contains(Name.of(Serializable.class))) {
            suppressed.add("serial");
        }
        taken.add("toString");
        search.declarations().conversions(owner).forEach(conversion -> taken.add(conversion.method()));
    }

    TypeSpec.Builder spec() {
        return spec;
    }

    Shapes shapes() {
        return search.shapes(name.packageName());
    }

    ClassName className(Name type) {
        noteDeprecated(search.types().info(type).deprecated());
        return Support.className(type);
    }

    TypeName type(Type type) {
        if (type instanceof Type.Declared declared) {
            ClassName raw = className(declared.name());
            TypeName[] arguments = declared.arguments().stream().map(this::type).toArray(TypeName[]::new);
            return arguments.length == 0 ? raw : ParameterizedTypeName.get(raw, arguments);
        }
        if (type instanceof Type.Array array) {
            return ArrayTypeName.of(type(array.element()));
        }
        if (type instanceof Type.Wildcard wildcard) {
            TypeName bound = type(wildcard.bound());
            return wildcard.isSuper() ? WildcardTypeName.supertypeOf(bound) : WildcardTypeName.subtypeOf(bound);
        }
        if (!(type instanceof Type.Primitive primitive)) {
            return TypeVariableName.get(type.toString());
        }
        return primitive == Type.Primitive.VOID
                ? TypeName.VOID
                : type(primitive.boxed()).unbox();
    }

    /** {@code new Type}, with a diamond if it is generic. */
    CodeBlock instantiate(Type.Declared type) {
        return CodeBlock.of(type.arguments().isEmpty() ? "new $T" : "new $T<>", className(type.name()));
    }

    /** The name of a user's member. */
    String use(Member member) {
        noteDeprecated(member.is(Member.Flag.DEPRECATED));
        return member.name();
    }

    private void noteDeprecated(boolean deprecated) {
        if (deprecated) {
            suppressed.addAll(List.of("deprecation", "removal"));
        }
    }

    /** Leaves the class without {@code final}. */
    void leaveOpen() {
        isOpen = true;
    }

    /** Notes the instances that the constructor takes. */
    void supplied(List<Supply> given) {
        injected = given;
    }

    /** The name of the parameter or field that holds a context or an instance, the same in every method. */
    String supply(Supply supply) {
        return lasting(supply, SourceNames.of(supply.type()));
    }

    List<Supply> suppliesUsed() {
        return lasting.keySet().stream()
                .filter(Supply.class::isInstance)
                .map(Supply.class::cast)
                .filter(supply -> !supply.type().is(owner))
                .toList();
    }

    /** The name for a user's parameter, which no generated variable has. */
    String parameter(String own) {
        return lasting(own, own);
    }

    private String lasting(Object key, String suggestion) {
        return lasting.computeIfAbsent(
                key, k -> SourceNames.variable(suggestion, n -> !locals.contains(n) && lastingNames.add(n)));
    }

    /** Claims a name for a local variable, unless a supply or a user's parameter has it. */
    boolean claimLocal(String variable) {
        if (lastingNames.contains(variable)) {
            return false;
        }
        locals.add(variable);
        return true;
    }

    /** The helper method for a key. The first time, it gets the first free name and is queued to be written. */
    String method(Object key, List<String> names, Function<String, MethodSpec> write) {
        return named(key, names, chosen -> pending.add(() -> write.apply(chosen)));
    }

    /** The constant for a key, declared the first time. */
    String constant(Object key, String suggestion, TypeName type, CodeBlock value) {
        return named(
                key,
                List.of(suggestion),
                chosen ->
                        spec.addField(FieldSpec.builder(type, chosen, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                                .initializer(value)
                                .build()));
    }

    private String named(Object key, List<String> names, Consumer<String> declare) {
        String chosen = known.get(key);
        if (chosen == null) {
            String last = names.get(names.size() - 1);
            chosen = Stream.concat(names.stream(), Stream.iterate(2, n -> n + 1).map(n -> last + n))
                    .filter(candidate -> !taken.contains(candidate))
                    .findFirst()
                    .orElseThrow();
            taken.add(chosen);
            known.put(key, chosen);
            declare.accept(chosen);
        }
        return chosen;
    }

    /** The class, with every helper that its methods lead to. */
    TypeSpec.Builder finish() {
        while (!pending.isEmpty()) {
            spec.addMethod(pending.remove().get());
        }
        Instances.constants(this, injected);
        if (!isOpen) {
            spec.addModifiers(Modifier.FINAL);
        }
        AnnotationSpec.Builder suppress = AnnotationSpec.builder(SuppressWarnings.class);
        suppressed.forEach(lint -> suppress.addMember("value", "$S", lint));
        if (!suppressed.isEmpty()) {
            spec.addAnnotation(suppress.build());
        }
        return spec;
    }
}
