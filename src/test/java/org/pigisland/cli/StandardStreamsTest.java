package org.pigisland.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardStreamsTest {
    /** The properties as the JDK's SystemProps sets them. */
    @ParameterizedTest
    @CsvSource({
        "sun.stdout.encoding, cp437, Cp1252, true, IBM437",
        "none, , Cp1252, false, UTF-8",
        "stdout.encoding, cp437, Cp1252, false, IBM437",
        "stdout.encoding, Cp1252, Cp1252, false, UTF-8",
        "stdout.encoding, MS932, MS932, true, windows-31j",
        "sun.stdout.encoding, ANSI_X3.4-1968, ANSI_X3.4-1968, true, UTF-8",
        "sun.stdout.encoding, cp99999, Cp1252, true, UTF-8"
    })
    void aConsoleGetsItsOwnEncodingAndAPipeUtf8(
            String property, String value, String nativeEncoding, boolean terminal, String expected) {
        Properties system = new Properties();
        system.setProperty("native.encoding", nativeEncoding);
        system.setProperty(property, String.valueOf(value));

        assertThat(StandardStreams.encoding("stdout", system, terminal).name()).isEqualTo(expected);
    }

    @Test
    void codePage437GetsItsAccentsAndPlainQuotationMarks() {
        ByteArrayOutputStream console = new ByteArrayOutputStream();
        try (PrintWriter out = StandardStreams.writer(console, Charset.forName("cp437"))) {
            out.print("„Zoë“ l’été");
        }

        assertThat(console.toString(Charset.forName("cp437"))).isEqualTo("\"Zoë\" l'été");
    }
}
