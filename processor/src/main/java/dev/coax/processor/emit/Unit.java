package dev.coax.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.coax.processor.model.Access;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Note;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Supply;
import dev.coax.processor.model.shape.Shapes;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.rule.Supplies;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** One class that is being written: its fields, and the helper methods that its code has asked for so far. */
final class Unit {
    /** Each takes 15 of a method's 65,535 bytes. */
    private static final int MOST_ENUM_CASES = 2_000;

    final Search search;
    final Plan plan;
    final Graph graph;
    final Supplies supplies;
    final Name name;

    final Variables variables = new Variables();

    private final Name owner;
    private final Shapes shapes;
    private final TypeSpec.Builder spec;
    private final Members members;
    private final Map<Name, ClassName> classes = new HashMap<>();
    private final List<ClassName> named = new ArrayList<>();
    private final Scope scope;
    private final Set<String> suppressed = new TreeSet<>();
    private List<Supply> injected = List.of();
    private boolean isOpen;
    private int enumCases;

    Unit(Search search, Plan plan, Graph graph, Supplies supplies, Name owner, Name name, Scope scope) {
        this.scope = scope;
        this.supplies = supplies;
        this.owner = owner;
        this.search = search;
        this.plan = plan;
        this.graph = graph;
        this.name = name;
        this.shapes = search.shapes(name.packageName());
        this.spec = TypeSpec.classBuilder(Support.className(name));
        this.members = new Members(spec);
        Types types = search.types();
        if (types.info(owner).access() == Access.PUBLIC) {
            spec.addModifiers(Modifier.PUBLIC);
        }
        // An implementation inherits its supertypes' members, which would hide its own names.
        if (types.info(owner).isAbstract()) {
            types.members(types.info(owner).self()).forEach(member -> members.reserve(member.name()));
        }
        if (name.equals(owner.generated("Impl"))) {
            scope.inherit(types, owner);
            if (types.lineage(owner).contains(Name.of(Serializable.class))) {
                suppressed.add("serial");
            }
        }
        members.reserve("toString");
        search.declarations().conversions(owner).forEach(conversion -> members.reserve(conversion.method()));
    }

    TypeSpec.Builder spec() {
        return spec;
    }

    Shapes shapes() {
        return shapes;
    }

    ClassName className(Name type) {
        return classes.computeIfAbsent(type, _ -> {
            noteDeprecated(search.types().info(type).deprecated());
            named.add(Support.className(type));
            // JavaPoet never qualifies a class of the same package, so here the package poses as enclosing classes.
            return isLikeVariable(type) ? Support.className(new Name("", type.qualified())) : named.getLast();
        });
    }

    // Such a class could be hidden by a generated variable or constant.
    private static boolean isLikeVariable(Name type) {
        String top = type.nested().split("\\.", -1)[0];
        return !Character.isUpperCase(top.charAt(0))
                || (top.length() > 1 && !type.isJdk() && top.equals(top.toUpperCase(Locale.ROOT)));
    }

    TypeName type(Type type) {
        if (type instanceof Type.Declared declared) {
            ClassName raw = className(declared.name());
            if (declared.note() instanceof Note.Raw) {
                suppressed.addAll(List.of("rawtypes", "unchecked"));
            }

            return declared.arguments().isEmpty()
                    ? raw
                    : parameterized(
                            declared,
                            raw,
                            declared.arguments().stream().map(this::type).toArray(TypeName[]::new));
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

    // The first arguments of an inner class are those of the class around it.
    private TypeName parameterized(Type.Declared type, ClassName raw, TypeName[] arguments) {
        if (search.types().info(type.name()).inner()) {
            String nested = type.name().nested();
            Name outer = new Name(type.name().packageName(), nested.substring(0, nested.lastIndexOf('.')));
            int count = search.types().info(outer).typeParameters().size();
            if (type(new Type.Declared(outer, type.arguments().subList(0, count), type.nullness()))
                    instanceof ParameterizedTypeName around) {
                return around.nestedClass(raw.simpleName(), List.of(arguments).subList(count, arguments.length));
            }
        }
        return ParameterizedTypeName.get(raw, arguments);
    }

    /** {@code new Type}. A diamond is slow to compile, so it stands only for arguments that cannot be written. */
    Snippet instantiate(Type.Declared type) {
        boolean isInferred = type.arguments().stream().anyMatch(Type.Wildcard.class::isInstance)
                || !type.name().isJdk();
        return isInferred && !type.arguments().isEmpty()
                ? Snippet.of("new $T<>", className(type.name()))
                : Snippet.of("new $T", type(type));
    }

    /** The name of a user's member. */
    String use(Member member) {
        noteDeprecated(member.is(Member.Flag.DEPRECATED));
        return member.name();
    }

    /** Tells Error Prone, should the user run it, that the class compares references on purpose. */
    void noteIdentityCheck() {
        suppressed.add("ReferenceEquality");
    }

    void noteUncheckedCast() {
        suppressed.add("unchecked");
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
        return variables.lasting(supply, SourceNames.of(supply.type()));
    }

    List<Supply> suppliesUsed() {
        return variables.lastingKeys().stream()
                .filter(Supply.class::isInstance)
                .map(Supply.class::cast)
                .filter(supply -> !supply.type().is(owner))
                .toList();
    }

    /** The name for a user's parameter, which no generated variable has. */
    String parameter(String own) {
        return variables.lasting(own, own);
    }

    /** Whether a switch on an enum with so many cases still fits. */
    boolean hasRoomForCases(int cases) {
        enumCases += cases;
        return enumCases <= MOST_ENUM_CASES;
    }

    /** The helper method for a key, in this class itself. */
    String method(Object key, List<String> names, Function<String, MethodSpec> write) {
        return members.method(key, names, 0, write);
    }

    /** The helper method for a key, which converts about so many values. */
    String method(Object key, List<String> names, int weight, Function<String, MethodSpec> write) {
        return members.method(key, names, 1 + weight, write);
    }

    /** The helper method for a key, if it has one yet. */
    @Nullable
    String knownMethod(Object key) {
        return members.find(key);
    }

    /** The constant for a key, declared the first time. */
    String constant(Object key, String suggestion, TypeName type, Snippet value) {
        return members.constant(key, suggestion, type, value);
    }

    /** The text of the class, with every helper that its methods lead to. */
    Emitter.Source finish() {
        members.finish();
        Instances.constants(this, injected);
        if (!isOpen) {
            spec.addModifiers(Modifier.FINAL);
        }
        TypeSpec type = spec.build();
        for (FieldSpec field : type.fieldSpecs()) {
            if (!field.modifiers().contains(Modifier.STATIC) && !variables.has(field.name())) {
                scope.addField(field.name());
            }
        }
        Imports imports = print(type);
        if (imports.hasStatic()) {
            // Error Prone, should the user run it, objects to importing a name such as "of".
            suppressed.add("BadImport");
            imports = print(type);
        }
        return new Emitter.Source(name, Literals.ascii(variables.unhide(imports.text(), named)), imports.unnamed());
    }

    private Imports print(TypeSpec type) {
        AnnotationSpec.Builder suppress = AnnotationSpec.builder(SuppressWarnings.class);
        suppressed.forEach(lint -> suppress.addMember("value", "$S", lint));
        TypeSpec quiet = suppressed.isEmpty()
                ? type
                : type.toBuilder().addAnnotation(suppress.build()).build();
        JavaFile file =
                JavaFile.builder(name.packageName(), quiet).indent("    ").build();
        return new Imports(file.toString(), name.packageName(), named, scope);
    }
}
