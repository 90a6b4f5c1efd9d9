package org.pigisland.teaching.print;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Map;
import org.pigisland.core.text.Bundled;
import org.pigisland.core.text.Messages;

/** Fills the templates in {@code resources/report}. They escape every value, unless a template uses three braces. */
final class Templates {
    /** What every page starts with. */
    record Head(String language, String direction, String title, String font) {}

    private static final String FONT = Bundled.text("web/font.css");

    private Templates() {}

    /** A template words a key as <code>{{#text}}key{{/text}}</code>. A name that {@code content} does not have is an error. */
    static String fill(String name, String title, Record content, Messages texts) {
        Head head = new Head(texts.getLocale().toLanguageTag(), texts.rightToLeft() ? "rtl" : "", title, FONT);
        Mustache.Lambda text = (key, out) -> out.write(Escapers.HTML.escape(texts.get(key.execute())));
        StringWriter page = new StringWriter();
        Mustache.compiler()
                .emptyStringIsFalse(true)
                .withLoader(part -> new StringReader(source(part)))
                .compile(source(name))
                .execute(content, Map.of("head", head, "text", text), page);
        return page.toString();
    }

    private static String source(String name) {
        return Bundled.text("report/" + name);
    }
}
