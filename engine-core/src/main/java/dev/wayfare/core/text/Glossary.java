package dev.wayfare.core.text;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Span;
import dev.wayfare.api.Text;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every text of a set of mods, by key and language. It is filled while loading and only read afterwards. */
public final class Glossary {
    /** The argument that picks among several wordings. */
    public static final String WORDING = "wording";

    /** Texts that each show the next many times would otherwise grow without bound. */
    private static final int LONGEST_NESTED = 100_000;

    private static final String ENGLISH = "en";
    private static final List<String> BUILT_IN = List.of(ENGLISH, "ru", "zh");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n]]");

    /** A key's wordings in one language. {@code rank} is the place in load order of the mod that wrote them. */
    private record Wordings(List<Message> messages, int rank) {}

    private final Map<String, Map<String, Wordings>> texts = new HashMap<>();

    /** Each inline text as it is written. */
    private final Map<String, Node> inline = new HashMap<>();

    private final Map<String, String> tags = new HashMap<>();
    private final Map<String, Locale> locales = new HashMap<>();
    private final MessageFormatter formatter;

    /** Starts with the engine's own texts. */
    public Glossary(MessageFormatter formatter) {
        this.formatter = formatter;
        for (String language : BUILT_IN) {
            addFile(builtIn(language), language, -1, mistake -> {
                throw mistake;
            });
        }
    }

    private static Node builtIn(String language) {
        return JsonReader.resource("lang/" + language + ".json");
    }

    /** The engine's own texts in a language, by key. */
    public static Map<String, Node> builtInTexts(String language) {
        return BUILT_IN.contains(language) ? flatten(builtIn(language)) : Map.of();
    }

    /** Adds a {@code lang/CODE.json}. */
    public void addFile(Node file, String language, int rank, Consumer<Mistake> mistakes) {
        String tag = tag(language);
        if (!isCode(language)) {
            mistakes.accept(file.at().mistake("name this file by its language's code, such as ru.json or pt-BR.json"));
            return;
        }
        flatten(file).forEach((key, node) -> {
            try {
                languagesOf(key).put(tag, new Wordings(messages(node, tag), rank));
            } catch (Mistake mistake) {
                mistakes.accept(mistake);
            }
        });
    }

    /** An object's leaves by key, where nested objects spell the dots. */
    public static Map<String, Node> flatten(Node object) {
        Map<String, Node> leaves = new LinkedHashMap<>();
        object.fields().forEach((name, node) -> {
            if (node.isObject()) {
                flatten(node).forEach((rest, leaf) -> leaves.put(name + "." + rest, leaf));
            } else if (!name.equals("$schema")) {
                leaves.put(name, node);
            }
        });
        return leaves;
    }

    /** Each inline text as it is written, by key. */
    public Map<String, Node> inline() {
        return inline;
    }

    /** Every language that has a text. */
    public Set<String> languages() {
        Set<String> all = new TreeSet<>();
        texts.values().forEach(languages -> all.addAll(languages.keySet()));
        return all;
    }

    /** Adds a text written in content. Translations by earlier mods were of other words, so they are dropped. */
    public List<Message> addInline(String key, Node node, String language, int rank) {
        List<Message> messages = messages(node, language);
        Map<String, Wordings> languages = languagesOf(key);
        inline.put(key, node);
        languages.values().removeIf(wordings -> wordings.rank() < rank);
        languages.putIfAbsent(tags.computeIfAbsent(language, Glossary::tag), new Wordings(messages, rank));
        return messages;
    }

    /** A key's wordings in each language. */
    public Map<String, List<Message>> translations(String key) {
        Map<String, List<Message>> all = new LinkedHashMap<>();
        languagesOf(key).forEach((language, wordings) -> all.put(language, wordings.messages()));
        return all;
    }

    /** Drops a key's wordings in one language, so that it falls back to another. */
    public void remove(String key, String language) {
        languagesOf(key).remove(language);
    }

    /** See {@link Engine#render}. */
    public String render(Text text, Locale locale) {
        return Emphasis.strip(marked(text, locale));
    }

    /** See {@link Engine#spans}. */
    public List<Span> spans(Text text, Locale locale) {
        return Emphasis.spans(marked(text, locale));
    }

    private String marked(Text text, Locale locale) {
        Map<String, Object> arguments = new HashMap<>();
        arguments("", text.arguments(), locale, arguments);
        List<Message> messages = nearest(texts.getOrDefault(text.key(), Map.of()), locale);
        String words;
        if (messages.isEmpty()) {
            words = text.key() + (text.arguments().names().isEmpty() ? "" : " " + text.arguments());
        } else {
            long wording = text.arguments().get(WORDING) instanceof Double number ? number.longValue() : 0;
            words = messages.get(Math.floorMod(wording, messages.size())).format(arguments, formatter);
        }
        return CONTROL.matcher(words).replaceAll(" ");
    }

    private void arguments(String prefix, Data data, Locale locale, Map<String, Object> into) {
        data.forEach((name, value) -> {
            String key = prefix + name.replace('.', Escapes.DOT);
            if (value instanceof Data nested) {
                arguments(key + Escapes.DOT, nested, locale, into);
            } else if (value instanceof Text nested) {
                String words = marked(nested, locale);
                into.put(key, words.substring(0, Math.min(words.length(), LONGEST_NESTED)));
            } else if (value instanceof List<?> list && list.stream().allMatch(Text.class::isInstance)) {
                into.put(key, lines(list, locale));
            } else {
                into.put(key, value instanceof String word ? Emphasis.strip(word) : value);
            }
        });
    }

    private String lines(List<?> texts, Locale locale) {
        StringJoiner lines = new StringJoiner("\n");
        for (int i = 0; i < texts.size() && lines.length() < LONGEST_NESTED; i++) {
            lines.add(marked((Text) texts.get(i), locale));
        }
        return lines.toString();
    }

    private static List<Message> nearest(Map<String, Wordings> languages, Locale locale) {
        Wordings found = languages.get(locale.toLanguageTag());
        if (found == null) {
            found = languages.get(Languages.nearest(locale, languages.keySet()).orElse(ENGLISH));
        }
        if (found == null) {
            found = languages.values().stream().findFirst().orElse(new Wordings(List.of(), 0));
        }
        return found.messages();
    }

    /** Whether any language has words for a key. */
    public boolean has(String key) {
        return !texts.getOrDefault(key, Map.of()).isEmpty();
    }

    /** Warnings of the wordings that will not come out as they were meant. */
    public Stream<Problem> doubts() {
        return messages().flatMap(message -> message.doubts().stream());
    }

    /** Those that only trying each wording can find. */
    public Stream<Problem> tryOut() {
        Map<String, Boolean> known = new HashMap<>();
        return messages()
                .flatMap(message -> message
                        .tryOut(
                                formatter,
                                (locale, form) ->
                                        known.computeIfAbsent(locale + " " + form, unused -> hasForm(locale, form)))
                        .stream());
    }

    private boolean hasForm(Locale locale, String form) {
        Function<Map<String, Object>, String> probe =
                formatter.prepare("{n, plural, " + form + " {yes} other {}}", locale);
        return DoubleStream.concat(IntStream.range(0, 200).asDoubleStream(), DoubleStream.of(0.5, 1.5, 1e6))
                .anyMatch(n -> !probe.apply(Map.of("n", n)).isEmpty());
    }

    private Stream<Message> messages() {
        return texts.values().stream()
                .flatMap(languages -> languages.values().stream())
                .flatMap(wordings -> wordings.messages().stream());
    }

    /** One of the engine's own texts in English, with its arguments as they stand. It needs no glossary and no formatter. */
    public static String english(Text text) {
        String pattern =
                requireNonNull(flatten(builtIn(ENGLISH)).get(text.key())).string();
        return Pattern.compile("\\{(\\w+)}").matcher(pattern).replaceAll(name -> {
            Object value = requireNonNull(text.arguments().get(name.group(1)));
            return Matcher.quoteReplacement(
                    value instanceof Text inner
                            ? english(inner)
                            : value instanceof Double number ? String.valueOf(number.longValue()) : value.toString());
        });
    }

    /** Whether this is a language's code, such as ru or pt-BR. */
    public static boolean isCode(String language) {
        return language.matches("[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*");
    }

    private Map<String, Wordings> languagesOf(String key) {
        return texts.computeIfAbsent(key, unused -> new TreeMap<>());
    }

    private List<Message> messages(Node node, String language) {
        if (node.items().isEmpty()) {
            throw node.at().mistake("this list of wordings is empty. Write at least one");
        }
        Locale locale = locales.computeIfAbsent(language, unused -> Locale.forLanguageTag(tag(language)));
        return node.wordings().stream().map(item -> new Message(item, locale)).toList();
    }

    /** A code as it is spelt here, such as pt-BR for pt_br. */
    public static String tag(String language) {
        return Locale.forLanguageTag(language.replace('_', '-')).toLanguageTag();
    }
}
