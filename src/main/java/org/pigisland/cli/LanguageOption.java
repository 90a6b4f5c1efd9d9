package org.pigisland.cli;

import java.nio.file.Path;
import org.pigisland.storage.LanguageShelf;
import org.pigisland.text.Language;
import org.pigisland.text.Languages;
import org.pigisland.text.UserInput;

/** Reads {@code --lang}. */
final class LanguageOption {
    private LanguageOption() {}

    static Language find(String code, Path dataFolder) {
        Languages languages = LanguageShelf.read(dataFolder, notice -> {});
        return languages.find(code).orElseGet(() -> UserInput.choice("--lang", code, languages.all(), Language::code));
    }
}
