package org.pigisland.core.text;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Unit;

/** Reads names and numbers as people type them, on the command line, in a file or in a text field. */
public final class UserInput {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,30}([.,]\\d{0,30})?|[.,]\\d{1,30})([eE][+-]?\\d{1,3})?");

    /** "1,000" is one in German and a thousand in English; for a count, so is "1.000" the other way round. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9]\\d{0,2}([.,])\\d{3}");

    private static final List<String> ON = List.of("true", "on", "yes", "1");
    private static final List<String> OFF = List.of("false", "off", "no", "0");

    /** Thousands that are set off by spaces, or in the Swiss way. Neither can be a decimal mark. */
    private static final Pattern GROUPED = Pattern.compile("[+-]?\\d{1,3}([ '’]\\d{3}){1,9}([.,]\\d*)?");

    private UserInput() {}

    /** With plain digits, spaces and signs, with no invisible marks, and with no blanks around it. */
    public static String tidy(String typed) {
        StringBuilder plain = new StringBuilder(typed.length());
        for (int at = 0; at < typed.length(); at = typed.offsetByCodePoints(at, 1)) {
            int character = typed.codePointAt(at);
            if (character < 0x80 || Character.getType(character) != Character.FORMAT) {
                plain.appendCodePoint(plain(character));
            }
        }
        return plain.toString().strip();
    }

    /** The ASCII character for a digit of any script, any space, any dash or a full-width sign. Others stay as they are. */
    public static int plain(int character) {
        if (character < 0x80) {
            return character;
        } else if (Character.isDigit(character)) {
            return '0' + Character.digit(character, 10);
        } else if (Character.isSpaceChar(character) || character == '٬') {
            return ' ';
        } else if (Character.getType(character) == Character.DASH_PUNCTUATION || character == '−') {
            return '-';
        } else if (character >= '！' && character <= '～') {
            return character - '！' + '!';
        }
        return character == '٫' || character == '。' ? '.' : character == '،' ? ',' : character;
    }

    /** At most so many chars, and never half of a character. */
    public static String cut(String text, int longest) {
        int end = Math.min(longest, text.length());
        return text.substring(0, end > 0 && Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end);
    }

    public static long whole(String name, String typed, long min, long max) {
        Text allowed = Text.of("allowed.whole", Long.toString(min), Long.toString(max));
        BigDecimal number = number(name, typed, true, allowed);
        if (number.stripTrailingZeros().scale() > 0
                || number.compareTo(BigDecimal.valueOf(min)) < 0
                || number.compareTo(BigDecimal.valueOf(max)) > 0) {
            throw refused(name, typed, allowed);
        }
        return number.longValue();
    }

    public static double real(String name, String typed, double min, double max) {
        Text allowed = Text.of("allowed.real", Numbers.plain(min), Numbers.plain(max));
        double number = number(name, typed, false, allowed).doubleValue();
        if (number < min || number > max) {
            throw refused(name, typed, allowed);
        }
        return number;
    }

    public static long seed(String name, String typed) {
        return whole(name, typed, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    public static boolean flag(String name, String typed) {
        String word = tidy(typed).toLowerCase(Locale.ROOT);
        if (!ON.contains(word) && !OFF.contains(word)) {
            throw refused(name, typed, Text.of("allowed.oneOf", "true, false"));
        }
        return ON.contains(word);
    }

    public static double value(Parameter parameter, String typed) {
        return value(parameter.key(), parameter, typed);
    }

    /** {@code name} is what a refusal calls it. */
    public static double value(String name, Parameter parameter, String typed) {
        if (parameter.unit() == Unit.SWITCH) {
            return flag(name, typed) ? 1 : 0;
        } else if (parameter.unit().whole()) {
            return (double) whole(name, typed, (long) parameter.min(), (long) parameter.max());
        }
        return real(name, typed, parameter.min(), parameter.max());
    }

    public static Parameter parameter(String typed) {
        List<Parameter> all = List.of(Parameter.values());
        return find(typed, all, Parameter::key)
                .orElseThrow(() -> new BadInput(suggesting(
                        Text.of("error.unknownParameter", BadInput.quote(typed)), typed, all, Parameter::key)));
    }

    public static <T extends Keyed> T choice(String name, String typed, T[] choices) {
        return choice(name, typed, List.of(choices), Keyed::key);
    }

    public static <T> T choice(String name, String typed, List<T> choices, Function<T, String> word) {
        String words = choices.stream().map(word).collect(Collectors.joining(", "));
        return find(typed, choices, word)
                .orElseThrow(() -> new BadInput(suggesting(
                        refused(name, typed, Text.of("allowed.oneOf", words)).text(), typed, choices, word)));
    }

    public static <T> Optional<T> find(String typed, List<T> choices, Function<T, String> word) {
        String wanted = tidy(typed);
        return choices.stream()
                .filter(choice -> word.apply(choice).equalsIgnoreCase(wanted))
                .findFirst();
    }

    /** Adds "did you mean" to a message if one of the choices is a near miss. */
    public static <T> Text suggesting(Text message, String typed, List<T> choices, Function<T, String> word) {
        return NearMiss.of(tidy(typed), choices.stream().map(word).toList())
                .map(near -> Text.of("error.didYouMean", message, near))
                .orElse(message);
    }

    private static BigDecimal number(String name, String typed, boolean whole, Text allowed) {
        String text = tidy(typed);
        if (GROUPED.matcher(text).matches()) {
            text = text.replaceAll("[ '’]", "");
        }
        if (!NUMBER.matcher(text).matches()) {
            throw refused(name, typed, allowed);
        }
        Matcher ambiguous = AMBIGUOUS.matcher(text);
        if (ambiguous.matches() && (whole || ambiguous.group(1).equals(","))) {
            throw new BadInput("error.ambiguous", name, text);
        }
        return new BigDecimal(text.replace(',', '.'));
    }

    public static BadInput refused(String name, String typed, Text allowed) {
        return new BadInput("error.value", name, BadInput.quote(typed), allowed);
    }
}
