package org.pigisland.format;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pigisland.text.BadInput;
import org.pigisland.text.Languages;
import org.pigisland.text.Text;

/** {@code messages_CODE.properties}: a language that a teacher adds. */
public final class LanguageFile {
    public static final FileFormat<Map<String, String>> FORMAT = new FileFormat<>(1, LanguageFile::read);

    private static final Pattern FILE_NAME =
            Pattern.compile("messages_([a-z]{2,3}(?:[_-][a-z0-9]{2,8})?)\\.properties", Pattern.CASE_INSENSITIVE);

    private LanguageFile() {}

    /** Empty if a file of this name is not a language. */
    public static Optional<String> codeOf(String fileName) {
        Matcher name = FILE_NAME.matcher(fileName);
        return name.matches() ? Optional.of(name.group(1)) : Optional.empty();
    }

    private static Map<String, String> read(TextFile file) {
        try {
            return Languages.parse(file.text());
        } catch (IllegalArgumentException e) {
            throw new BadInput("error.inFile", file.name(), Text.of("error.languageEscape"));
        }
    }
}
