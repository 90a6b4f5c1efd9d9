package org.pigisland.core.text;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** The four built-in languages, and any that a teacher has put in the data folder. */
public final class Languages {
    public static final List<String> BUILT_IN = List.of("en", "de", "es", "fr");

    /** Each key that only earlier releases used, with its new name, or with an empty one if it was dropped. */
    public static final Map<String, String> RETIRED = Map.copyOf(parse(Bundled.text("i18n/retired.txt")));

    private final Map<String, Language> byCode = new LinkedHashMap<>();

    private Languages() {
        BuiltIn.LANGUAGES.forEach(language -> byCode.put(language.code(), language));
    }

    /** A class of its own, so that a command which needs only English reads no other. */
    private static final class BuiltIn {
        static final List<Language> LANGUAGES = BUILT_IN.stream()
                .map(code -> language(code, builtInTexts(code)))
                .toList();
    }

    public static Languages builtIn() {
        return new Languages();
    }

    /** Adds a teacher's language, or changes a built-in one. Returns the keys that could not be used, in order. */
    public List<String> add(String typedCode, Map<String, String> typedTexts) {
        String code = normal(typedCode);
        Map<String, String> typed = new HashMap<>();
        // Java's own convention doubles an apostrophe, and translators who know it do so here too.
        typedTexts.forEach((key, text) -> typed.put(UserInput.tidy(key), text.replace("''", "'")));
        RETIRED.forEach((old, renamed) -> {
            String text = typed.remove(old);
            if (text != null && !renamed.isEmpty()) {
                typed.putIfAbsent(renamed, text);
            }
        });
        List<String> broken = typed.keySet().stream()
                .filter(key -> !usable(key, typed))
                .sorted()
                .toList();
        broken.forEach(typed::remove);
        Locale locale = Locale.forLanguageTag(code);
        Map<String, String> texts =
                new HashMap<>(BUILT_IN.contains(locale.getLanguage()) ? builtInTexts(locale.getLanguage()) : Map.of());
        if (!BUILT_IN.contains(code)) {
            texts.put("language.ownName", locale.getDisplayName(locale));
        }
        typed.values().removeIf(String::isBlank);
        texts.putAll(typed);
        byCode.put(code, language(code, texts));
        return broken;
    }

    /** A blank text counts as not yet translated. Any other needs a known key and the English text's placeholders. */
    private static boolean usable(String key, Map<String, String> texts) {
        String english = Messages.englishPattern(key);
        String text = texts.getOrDefault(key, "");
        return english != null && (text.isBlank() || Placeholders.match(english, text));
    }

    private static Language language(String code, Map<String, String> texts) {
        return new Language(code, Messages.of(Locale.forLanguageTag(code), texts));
    }

    public List<Language> all() {
        return List.copyOf(byCode.values());
    }

    /** The language for a tag such as "de", "DE" or "de_CH": the nearest one, if only the language agrees. */
    public Optional<Language> find(String code) {
        String wanted = normal(code);
        List<String> parts = List.of(wanted.split("-", -1));
        Comparator<Language> nearest = Comparator.<Language>comparingLong(
                        language -> Stream.of(language.code().split("-", -1))
                                .filter(parts::contains)
                                .count())
                .thenComparingInt(language -> -language.code().length());
        return all().stream()
                .filter(language -> language.code().replaceFirst("-.*", "").equals(parts.get(0)))
                .max(nearest);
    }

    /** The chosen language if it is still there, else the system's, else English. */
    public Language preferred(String chosen, Locale system) {
        return find(chosen).or(() -> find(system.toLanguageTag())).orElse(all().get(0));
    }

    /** One spelling for each tag. */
    public static String normal(String code) {
        return UserInput.tidy(code).toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** One text in each built-in language. */
    public static List<String> builtInTextsOf(String key) {
        return BuiltIn.LANGUAGES.stream()
                .map(language -> language.messages().get(key))
                .toList();
    }

    static Map<String, String> builtInTexts(String code) {
        return parse(Bundled.text("i18n/messages_" + code + ".properties"));
    }

    /** Reads a properties file's content. A broken escape is an {@link IllegalArgumentException}. */
    public static Map<String, String> parse(String content) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(content));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> texts = new HashMap<>();
        properties.forEach(
                (key, text) -> texts.put(key.toString(), text.toString().strip()));
        return texts;
    }
}
