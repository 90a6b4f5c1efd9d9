package org.pigisland.storage;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.pigisland.format.LanguageFile;
import org.pigisland.text.BadInput;
import org.pigisland.text.Languages;
import org.pigisland.text.Text;

/** The languages that teachers have put into the data folder. */
public final class LanguageShelf {
    private LanguageShelf() {}

    /** The built-in languages and those in a folder. What cannot be used is reported and left out. */
    public static Languages read(Path folder, Consumer<Text> notices) {
        Languages languages = Languages.builtIn();
        for (Path file : Disk.filesIn(folder)) {
            LanguageFile.codeOf(Disk.nameOf(file)).ifPresent(code -> add(code, file, languages, notices));
        }
        return languages;
    }

    private static void add(String code, Path file, Languages languages, Consumer<Text> notices) {
        try {
            List<String> unusable = languages.add(code, Disk.read(file, LanguageFile.FORMAT));
            if (!unusable.isEmpty()) {
                Text keys = Text.of("error.languageKeys", BadInput.quote(String.join(", ", unusable)));
                notices.accept(Text.of("error.inFile", Disk.nameOf(file), keys));
            }
        } catch (BadInput e) {
            notices.accept(e.text());
        }
    }
}
