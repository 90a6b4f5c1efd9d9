package org.pigisland.format;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** A file's name, its content as text, and its size on disk. */
public record TextFile(String name, String text, int bytes) {
    /** Takes UTF-8 with or without its mark, UTF-16 with its mark, and Windows-1252. */
    static TextFile decode(String name, byte[] bytes) {
        return new TextFile(name, decode(bytes), bytes.length);
    }

    private static String decode(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFEFF || mark == 0xFFFE) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        int start = mark == 0xEFBB && bytes.length > 2 ? 3 : 0;
        Charset charset = isUtf8(bytes) ? StandardCharsets.UTF_8 : Charset.forName("windows-1252");
        return new String(bytes, start, bytes.length - start, charset);
    }

    /** Decodes into a small buffer and throws that away, so that a large file is not held three times over. */
    private static boolean isUtf8(byte[] bytes) {
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(8192);
        CoderResult result;
        do {
            result = decoder.decode(in, out.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }
}
