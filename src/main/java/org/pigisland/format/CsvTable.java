package org.pigisland.format;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Writes rows as they come. Numbers stay numbers, and text never becomes a formula. */
final class CsvTable {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@].*", Pattern.DOTALL);

    private final CsvStyle style;
    private final SequenceWriter rows;
    private boolean headed;

    CsvTable(Writer out, CsvStyle style) throws IOException {
        this.style = style;
        if (style == CsvStyle.SEMICOLON) {
            out.write('\uFEFF');
        }
        rows = CsvMapper.builder()
                .enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING)
                .build()
                .writer(CsvSchema.emptySchema().withColumnSeparator(style == CsvStyle.SEMICOLON ? ';' : ','))
                .writeValues(out);
    }

    /** The first row's keys become the header. */
    void add(ObjectNode row) {
        if (!headed) {
            headed = true;
            rows.write(List.copyOf(row.propertyNames()));
        }
        rows.write(row.values().stream().map(this::cell).toList());
    }

    boolean isEmpty() {
        return !headed;
    }

    void flush() {
        rows.flush();
    }

    private String cell(JsonNode value) {
        if (value.isNull()) {
            return "";
        } else if (value.isNumber()) {
            String number = value.decimalValue().toPlainString();
            return style == CsvStyle.SEMICOLON ? number.replace('.', ',') : number;
        }
        // Some spreadsheets split at both separators whatever the style, which would start a new cell mid-name.
        String text = value.asString().replaceAll("([,;])(\\s*[=+\\-@])", "$1'$2");
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }
}
