package dev.coax.processor.search.scalar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.ScalarCall;
import dev.coax.processor.model.plan.ScalarOptions;
import dev.coax.processor.search.scalar.ScalarOutcome.BadOption;
import dev.coax.processor.search.scalar.ScalarOutcome.Found;
import dev.coax.processor.search.scalar.ScalarOutcome.NeedsOption;
import dev.coax.processor.search.scalar.ScalarOutcome.None;
import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.scalar.Dates;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScalarsTest {
    private static final List<ScalarOptions> OPTIONS = List.of(
            ScalarOptions.NONE,
            new ScalarOptions("0.00", null, null),
            new ScalarOptions("yyyy-MM-dd HH:mm", null, null),
            new ScalarOptions("yyyy-MM-dd HH:mmXXX", "Europe/Berlin", null),
            new ScalarOptions(null, "UTC", null),
            new ScalarOptions(null, "Europe/Berlin", "LATER"));

    @Test
    void everyCallNamesAFunctionWithItsSignatureThatHandlesNull() throws ReflectiveOperationException {
        int found = 0;
        for (Scalar from : Scalar.values()) {
            for (Scalar to : Scalar.values()) {
                for (ScalarOptions options : OPTIONS) {
                    if (Scalars.find(from.type(), to.type(), options) instanceof Found outcome) {
                        assertSound(outcome.call(), from, to);
                        found++;
                    }
                }
            }
        }
        assertThat(found).isGreaterThan(200);
    }

    private static void assertSound(ScalarCall call, Scalar from, Scalar to) throws ReflectiveOperationException {
        Class<?> parameter = javaClass(call.parameter());
        List<Class<?>> types = new ArrayList<>(List.of(parameter));
        List<Object> arguments = new ArrayList<>();
        arguments.add(null);
        for (ScalarCall.Constant constant : call.constants()) {
            Class<?>[] strings = new Class<?>[constant.arguments().size()];
            Arrays.fill(strings, String.class);
            types.add(runtimeClass(constant.type()));
            arguments.add(runtimeClass(constant.type())
                    .getMethod("of", strings)
                    .invoke(null, constant.arguments().toArray()));
        }
        Problems problems = new Problems();
        if (call.checked()) {
            types.addAll(List.of(Problems.class, String.class));
            arguments.addAll(List.of(problems, "here"));
        }
        Method method = runtimeClass(call.owner()).getMethod(call.method(), types.toArray(Class<?>[]::new));
        assertThat(method.getReturnType()).as("%s", call).isEqualTo(to.javaClass());
        assertThat(call.result()).isEqualTo(to.type());
        if (call.parameter() instanceof Type.Primitive wide) {
            assertThat(((Type.Primitive) from.type()).widensTo(wide))
                    .as("%s from %s", call, from)
                    .isTrue();
        } else {
            assertThat(parameter).isAssignableFrom(from.javaClass());
            Object result = method.invoke(null, arguments.toArray());
            assertThat(result != null).as("%s", call).isEqualTo(to.type().isPrimitive());
            assertThat(problems.since(0)).as("%s", call).isEqualTo(to.type().isPrimitive());
        }
    }

    private static Class<?> runtimeClass(String name) throws ClassNotFoundException {
        return Class.forName(Dates.class.getPackageName() + '.' + name);
    }

    private static Class<?> javaClass(Type type) throws ClassNotFoundException {
        Class<?> boxed = Class.forName(((Type.Declared) type.boxed()).name().qualified());
        return type.isPrimitive() ? MethodType.methodType(boxed).unwrap().returnType() : boxed;
    }

    @ParameterizedTest
    @CsvSource({
        "BOOLEAN, true",
        "CHAR, x",
        "BYTE, -128",
        "SHORT, 300",
        "INT, 7",
        "LONG, 9007199254740993",
        "BIG_INTEGER, 99999999999999999999",
        "FLOAT, 0.1",
        "DOUBLE, 0.1",
        "BIG_DECIMAL, 0.00000010",
        "UUID, 123e4567-e89b-12d3-a456-426614174000",
        "URI, urn:a:b",
        "CURRENCY, EUR",
        "LOCALE, en-GB",
        "ZONE_ID, Europe/Berlin",
        "ZONE_OFFSET, +01:00",
        "DURATION, PT1H",
        "PERIOD, P1D",
        "INSTANT, 2024-01-31T10:15:00Z",
        "OFFSET_DATE_TIME, 2024-01-31T10:15:00+01:00",
        "ZONED_DATE_TIME, 2024-01-31T10:15:00+01:00[Europe/Berlin]",
        "DATE, 2024-01-31T10:15:00.120Z",
        "LOCAL_DATE, 2024-01-31",
        "LOCAL_DATE_TIME, 2024-01-31T10:15:00",
        "LOCAL_TIME, 10:15:00",
        "OFFSET_TIME, 10:15:00Z",
        "YEAR, 0987",
        "YEAR_MONTH, 2024-01",
        "MONTH_DAY, --02-29"
    })
    void everyTypeReadsAndPrintsItsText(Scalar type, String text) {
        Object value = ((Literal.Value) Scalars.evaluate(text, type.type(), ScalarOptions.NONE)).value();
        assertThat(Answer.Call.of(type.home(), type, Scalar.TEXT).apply(value)).isEqualTo(new Literal.Value(text));
    }

    @Test
    void aLiteralIsReadWithItsOptions() {
        ScalarOptions options = new ScalarOptions("dd/MM/yyyy", null, null);
        assertThat(Scalars.evaluate("31/01/2024", Scalar.LOCAL_DATE.type(), options))
                .isEqualTo(new Literal.Value(LocalDate.of(2024, 1, 31)));
        assertThat(Scalars.evaluate("300", Type.Primitive.BYTE.boxed(), ScalarOptions.NONE))
                .isEqualTo(new Literal.Invalid("does not fit a byte exactly"));
    }

    @Test
    void aBoxCountsAsItsPrimitive() {
        assertThat(Scalars.find(
                        Type.Primitive.LONG.boxed().with(Nullness.NON_NULL),
                        Type.Primitive.INT.boxed(),
                        ScalarOptions.NONE))
                .isEqualTo(new Found(
                        new ScalarCall("Integers", "toInt", Type.Primitive.LONG, Type.Primitive.INT, List.of(), true)));
    }

    @Test
    void anInstantNeedsAZoneForItsDay() {
        assertThat(find(Scalar.INSTANT, Scalar.LOCAL_DATE, null, null, null))
                .isEqualTo(new NeedsOption("an Instant has no calendar day until a zone is given", "zone = \"UTC\""));
    }

    @ParameterizedTest
    @CsvSource({
        "ZONED_DATE_TIME, LOCAL_DATE_TIME,",
        "DATE, LOCAL_DATE,",
        "LOCAL_DATE, INSTANT,",
        "INSTANT, LOCAL_TIME,",
        "TEXT, INSTANT, yyyy-MM-dd HH:mm",
        "INSTANT, TEXT, HH:mm",
        "OFFSET_DATE_TIME, TEXT, yyyy-MM-dd",
        "TEXT, LOCAL_DATE_TIME, yyyy-MM-dd HH:mmXXX",
        "LOCAL_DATE_TIME, TEXT, yyyy-MM-dd HH:mmXXX"
    })
    void aZoneIsAllThatThesePairsLack(Scalar from, Scalar to, String format) {
        assertThat(find(from, to, format, null, null)).isInstanceOf(NeedsOption.class);
        assertThat(find(from, to, format, "Europe/Berlin", null)).isInstanceOf(Found.class);
    }

    @ParameterizedTest
    @CsvSource({
        "LONG, INSTANT",
        "DATE, LONG",
        "CHAR, INT",
        "DOUBLE, BOOLEAN",
        "LOCAL_TIME, INSTANT",
        "LOCAL_DATE_TIME, LOCAL_TIME",
        "UUID, URI"
    })
    void otherPairsHaveNoRule(Scalar from, Scalar to) {
        assertThat(find(from, to, null, null, null)).isEqualTo(new None());
        assertThat(find(from, to, "0", "UTC", null)).isEqualTo(new None());
    }

    @ParameterizedTest
    @CsvSource({
        "TEXT, LOCAL_DATE, YYYY-MM-dd,,, Y is the year of a numbered week",
        "TEXT, LOCAL_DATE, yyyy-mm-dd,,, m is the minute",
        "LOCAL_DATE, TEXT, yyyy-MM-DD,,, D is the day of the year",
        "LOCAL_TIME, TEXT, hh:mm,,, h counts to 12",
        "TEXT, LOCAL_DATE, yyyy-MM-ddTHH,,, is not a date format",
        "TEXT, LOCAL_DATE, '',,, has no field",
        "TEXT, LOCAL_DATE, HH:mm,,, cannot give a LocalDate",
        "LOCAL_DATE, TEXT, HH:mm,,, cannot print a LocalDate",
        "TEXT, LOCAL_DATE, yyyy-MM,,, cannot give a LocalDate",
        "TEXT, YEAR_MONTH, yyyy-MM-dd,,, cannot give a YearMonth",
        "TEXT, INSTANT, HH:mm, UTC,, cannot give an Instant",
        "OFFSET_TIME, TEXT, HH:mm,,, cannot print an OffsetTime",
        "TEXT, INT, yyyy,,, has no 0 or #",
        "TEXT, INT, 0.0.0,,, is not a number format",
        "INSTANT, LOCAL_DATE,, Berlin,, is not a zone",
        "LONG, INT, 0,,, format has no effect between long and int",
        "INT, LONG, 0,,, format has no effect",
        "TEXT, TEXT,, UTC,, zone has no effect",
        "TEXT, UUID, 0,,, format has no effect",
        "TEXT, INT,, UTC,, zone has no effect",
        "INSTANT, DATE,, UTC,, zone has no effect",
        "INSTANT, ZONED_DATE_TIME,, UTC, LATER, clockChange has no effect",
        "TEXT, INSTANT,,, LATER, without a zone"
    })
    void aBadOptionSaysWhatIsWrong(
            Scalar from, Scalar to, String format, String zone, String clockChange, String reason) {
        assertThat(find(from, to, format, zone, clockChange))
                .isInstanceOfSatisfying(
                        BadOption.class, bad -> assertThat(bad.reason()).contains(reason));
    }

    @ParameterizedTest
    @CsvSource({
        "INSTANT, LOCAL_DATE_TIME,, Europe/Berlin, EARLIER",
        "INSTANT, OFFSET_DATE_TIME,, Europe/Berlin,",
        "TEXT, INSTANT,, Europe/Berlin, LATER",
        "TEXT, LOCAL_DATE, yyyy-MM-dd HH:mm,,",
        "TEXT, DATE, dd/MM/yyyy, UTC,",
        "TEXT, INSTANT, yyyy-MM-dd HH:mm z,,",
        "TEXT, ZONED_DATE_TIME, yyyy-MM-dd HH:mm VV,,",
        "TEXT, YEAR_MONTH, MM/yy,,",
        "TEXT, MONTH_DAY, d MMM,,",
        "TEXT, LOCAL_TIME, h:mm a,,",
        "TEXT, OFFSET_TIME, HH:mmXXX,,",
        "TEXT, YEAR, yyyy,,"
    })
    void oneSetOfOptionsServesBothDirections(Scalar one, Scalar other, String format, String zone, String clockChange) {
        assertThat(find(one, other, format, zone, clockChange)).isInstanceOf(Found.class);
        assertThat(find(other, one, format, zone, clockChange)).isInstanceOf(Found.class);
    }

    private static ScalarOutcome find(Scalar from, Scalar to, String format, String zone, String clockChange) {
        return Scalars.find(from.type(), to.type(), new ScalarOptions(format, zone, clockChange));
    }
}
