package dev.wayfare.core.formula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TokensTest {
    private static final Pattern GRAMMAR = Pattern.compile("[\\s\\p{Z}]*+(?:"
            + "(?<NUMBER>(?:\\d++(?:\\.\\d++)?|\\.\\d++)(?:[eE][+-]?\\d++)?)"
            + "|(?<NAME>" + Tokens.NAME + "(?:\\." + Tokens.NAME + ")*+)"
            + "|(?<ID>'[^']*+'|\"[^\"]*+\")"
            + "|(?<SYMBOL>&&|\\|\\||[<>=!+*-]=|[-+*/%<>=!?:(),.\\[\\]])"
            + "|(?<END>\\z))");
    private static final int[] CHARACTERS = "0019..eeE_x+-*/=<!&&||'\"([, \t\0\u001c\u00a0\u3000é\u0301水٣𠀀—^"
            .codePoints()
            .toArray();

    @Test
    void anyTextIsSplitAsTheGrammarSays() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 20_000; i++) {
            String text = random.ints(random.nextInt(8), 0, CHARACTERS.length)
                    .mapToObj(at -> Character.toString(CHARACTERS[at]))
                    .collect(Collectors.joining());
            assertThat(split(text)).as(text).isEqualTo(expected(text));
        }
    }

    private static Optional<List<Tokens.Token>> split(String text) {
        try {
            Tokens tokens = new Tokens(text, Source.codeOf("base"));
            List<Tokens.Token> all = new ArrayList<>();
            while (tokens.peek().kind() != Tokens.Kind.END) {
                all.add(tokens.take());
            }
            return Optional.of(all);
        } catch (Mistake stray) {
            return Optional.empty();
        }
    }

    private static Optional<List<Tokens.Token>> expected(String text) {
        List<Tokens.Token> all = new ArrayList<>();
        Matcher next = GRAMMAR.matcher(text);
        for (int at = 0; next.region(at, text.length()).lookingAt(); at = next.end()) {
            Tokens.Kind kind = Arrays.stream(Tokens.Kind.values())
                    .filter(each -> next.group(each.name()) != null)
                    .findFirst()
                    .orElseThrow();
            if (kind == Tokens.Kind.END) {
                return Optional.of(all);
            }
            all.add(new Tokens.Token(kind, next.group(kind.name()), next.start(kind.name()), next.end()));
        }
        return Optional.empty();
    }
}
