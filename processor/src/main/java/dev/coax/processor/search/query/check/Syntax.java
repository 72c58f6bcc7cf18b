package dev.coax.processor.search.query.check;

import dev.coax.processor.model.Code;
import dev.coax.processor.search.query.Refused;
import dev.coax.processor.syntax.QueryLexer;
import dev.coax.processor.syntax.QueryParser;
import dev.coax.processor.syntax.QueryParser.CallContext;
import dev.coax.processor.syntax.QueryParser.DottedContext;
import dev.coax.processor.syntax.QueryParser.ExprContext;
import dev.coax.processor.syntax.QueryParser.NamedContext;
import dev.coax.processor.syntax.QueryParser.ParameterContext;
import dev.coax.processor.syntax.QueryParser.QueryContext;
import dev.coax.processor.syntax.QueryParser.TestedContext;
import dev.coax.processor.syntax.QueryParser.ValueContext;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;
import org.antlr.v4.runtime.tree.Trees;
import org.jspecify.annotations.Nullable;

/** Parses the text of queries, and points into it. */
final class Syntax {
    static final String QUOTES = "put text between single quotes, and only a name between double ones";

    private Syntax() {}

    static QueryContext query(String text) {
        return Limits.shallow(parser(text).wholeQuery()).query();
    }

    static ExprContext condition(String text) {
        return Limits.shallow(parser(text).wholeCondition()).expr();
    }

    /** The names of the parameters that a query mentions. */
    static Set<String> parameters(String text) {
        return Trees.getDescendants(query(text)).stream()
                .flatMap(part ->
                        part instanceof ParameterContext parameter ? Stream.of(name(parameter.word())) : Stream.empty())
                .collect(Collectors.toSet());
    }

    private static QueryParser parser(String text) {
        CommonTokenStream tokens = new CommonTokenStream(new QueryLexer(CharStreams.fromString(text)));
        tokens.fill();
        Limits.tokens(tokens.getTokens());
        QueryParser parser = new QueryParser(tokens) {
            @Override
            public void enterRecursionRule(ParserRuleContext rule, int state, int index, int precedence) {
                Limits.depth(rule.depth());
                super.enterRecursionRule(rule, state, index, precedence);
            }
        };
        parser.removeErrorListeners();
        parser.addErrorListener(new BaseErrorListener() {
            @Override
            public void syntaxError(
                    Recognizer<?, ?> recognizer,
                    Object found,
                    int line,
                    int column,
                    String message,
                    RecognitionException e) {
                throw unexpected((Token) found);
            }
        });
        return parser;
    }

    private static Refused unexpected(Token token) {
        String text = token.getText();
        String fix = switch (token.getType()) {
            case Token.EOF -> "finish it";
            case QueryLexer.RIGHT, QueryLexer.FULL -> "use a left join, or a union of two";
            case QueryLexer.BAD_NUMBER -> "write a number as digits, with at most a point among them";
            default ->
                switch (text.toLowerCase(Locale.ROOT)) {
                    case "'", "\"" -> QUOTES;
                    case "?" -> "name a parameter of the method, as in :name";
                    case ";" -> "remove it";
                    case "like", "ilike" -> "use contains, which takes no wildcards, or a function of your own";
                    default ->
                        token.getType() == QueryLexer.OTHER
                                ? "see docs/queries.md for the operators, or call a function of your own"
                                : "see docs/queries.md for the language; a name that is a keyword needs double quotes";
                };
        };
        String headline =
                token.getType() == Token.EOF ? "The query ends too soon" : "The query cannot have " + text + " here";
        return new Refused(Code.BAD_QUERY, headline, fix).showing(place(token));
    }

    /** Does some checking, whose refusal points at this part unless it points at one inside. */
    static <T> T within(ParserRuleContext part, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refused refused) {
            throw refused.showing(place(part.getStart()));
        }
    }

    static <T> T within(Token token, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refused refused) {
            throw refused.showing(place(token));
        }
    }

    private static List<String> place(Token token) {
        String text = token.getInputStream().toString();
        String line =
                text.split("\n", -1)[token.getLine() - 1].replace('\t', ' ').stripTrailing();
        return List.of(line, " ".repeat(token.getCharPositionInLine()) + "^");
    }

    /** The part as it is written. */
    static String text(ParserRuleContext part) {
        return written(part).replaceAll("\\s+", " ");
    }

    /** The same, with its spaces as they are. */
    static String written(ParserRuleContext part) {
        Interval span =
                Interval.of(part.getStart().getStartIndex(), part.getStop().getStopIndex());
        return part.getStart().getInputStream().getText(span);
    }

    /** A name, without any quotes. */
    static String name(ParserRuleContext name) {
        return name.getText().replace("\"", "");
    }

    /** The value that a condition is no more than, if it is. */
    static @Nullable ValueContext bare(ExprContext expr) {
        return expr instanceof TestedContext tested && tested.test() == null ? tested.value() : null;
    }

    /** The name that a column or table has if it is given none. */
    static @Nullable String ownName(@Nullable ValueContext value) {
        return switch (value) {
            case NamedContext named -> name(named.name());
            case DottedContext dotted -> name(dotted.word());
            case ParameterContext parameter -> name(parameter.word());
            case CallContext call -> name(call.name());
            case null, default -> null;
        };
    }
}
