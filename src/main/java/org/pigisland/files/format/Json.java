package org.pigisland.files.format;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.codec.JsonText;
import org.pigisland.core.codec.Tree;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Bundled;
import org.pigisland.core.text.Text;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The one Jackson setup for every file: lenient about how it was typed, strict about its size. */
final class Json {
    static final int MAX_NESTING = 20;

    /** Bounds the tree in memory. The longest replay has about half as many. */
    static final int MAX_TOKENS = 1_000_000;

    /** A text of more characters was not pasted together by hand, and gets no second try. */
    private static final int MOST_PASTED = 1 << 20;

    private static final JsonMapper MAPPER = mapper(MAX_TOKENS);

    private static final DefaultIndenter INDENTER = new DefaultIndenter("  ", "\n");

    /** A long round's moves are one text in a pupil's work. */
    private static final JsonMapper WORK_MAPPER = mapper(MAX_TOKENS, 1_000_000);

    static final JsonText TEXT = new JsonText() {
        @Override
        public String write(Map<String, Object> tree) {
            return MAPPER.writeValueAsString(tree);
        }

        @Override
        public @Nullable Object read(String text) {
            try {
                return WORK_MAPPER.readValue(text, Object.class);
            } catch (JacksonException | NumberFormatException e) {
                return null;
            }
        }
    };

    private Json() {}

    static JsonMapper mapper(long maxTokens) {
        return mapper(maxTokens, 10_000);
    }

    private static JsonMapper mapper(long maxTokens, int longestText) {
        return JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxNestingDepth(MAX_NESTING)
                                .maxTokenCount(maxTokens)
                                .maxStringLength(longestText)
                                .maxNameLength(1_000)
                                .maxNumberLength(400)
                                .build())
                        .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
                        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_SINGLE_QUOTES)
                        .enable(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
                        .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
                        .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                        .build())
                .enable(
                        DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
                .build();
    }

    static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** A record of the core, whose components are the keys. */
    static JsonNode tree(Record record) {
        return MAPPER.valueToTree(Tree.of(record));
    }

    /** Whatever is no such record is an {@link IllegalArgumentException}. */
    static <T extends Record> T record(Class<T> type, JsonNode node) {
        return Tree.read(type, MAPPER.treeToValue(node, Object.class));
    }

    static String line(JsonNode node) {
        return MAPPER.writeValueAsString(node);
    }

    static String page(JsonNode node) {
        return pageWriter().writeValueAsString(node) + "\n";
    }

    /** With each item of a list on a line of its own, so that a map can be seen. */
    static String pageOfRows(JsonNode node) {
        return MAPPER.writer().with(printer().withArrayIndenter(INDENTER)).writeValueAsString(node) + "\n";
    }

    static ObjectWriter pageWriter() {
        return MAPPER.writer().with(printer());
    }

    private static DefaultPrettyPrinter printer() {
        return new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(INDENTER);
    }

    static JsonField parse(TextFile file) {
        return parse(file.name(), file.requirePlain().text(), 1);
    }

    /** A part of what {@link #TEXT} has read. */
    static JsonField field(String fileName, @Nullable Object tree) {
        return JsonField.root(fileName, "", 1, MAPPER.valueToTree(tree == null ? Map.of() : tree));
    }

    /** A file that is built into the program, by its path under {@code resources}. */
    static JsonField bundled(String path) {
        return parse(path, Bundled.text(path + ".json"), 1);
    }

    /** {@code text} starts at {@code firstLine} of its file. */
    static JsonField parse(String fileName, String text, int firstLine) {
        try {
            JsonNode root = MAPPER.readTree(text);
            if (root.isMissingNode()) {
                throw new BadInput("error.inFile", fileName, Text.of("error.empty"));
            }
            return JsonField.root(fileName, text, firstLine, root);
        } catch (JacksonException | NumberFormatException e) {
            // A second try, with a word processor's characters made plain.
            String plain = text.length() <= MOST_PASTED ? PastedJson.plain(text) : text;
            if (!plain.equals(text)) {
                return parse(fileName, plain, firstLine);
            }
            try (JsonParser parser = MAPPER.createParser(text)) {
                throw new JsonFault(fileName, text, firstLine, parser).find();
            }
        }
    }

    /** Jackson's tree keeps no positions, so a fault's line is found by reading the text again. */
    static int lineOf(JsonPointer place, String text) {
        try (JsonParser parser = MAPPER.createParser(text)) {
            while (parser.nextToken() != null) {
                if (parser.streamReadContext().pathAsPointer().equals(place)) {
                    return parser.currentTokenLocation().getLineNr();
                }
            }
        }
        return 1;
    }
}
