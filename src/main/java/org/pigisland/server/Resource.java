package org.pigisland.server;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/** Something that the host serves, ready to send. It is packed once, and goes out packed to whoever takes that. */
record Resource(String type, ByteBuffer bytes, ByteBuffer packed) {
    static Resource text(String type, String text) {
        return of(type + "; charset=utf-8", text.getBytes(StandardCharsets.UTF_8));
    }

    static Resource of(String type, byte[] plain) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        GzipParameters smallest = new GzipParameters();
        smallest.setCompressionLevel(Deflater.BEST_COMPRESSION);
        try (OutputStream out = new GzipCompressorOutputStream(packed, smallest)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Resource(type, ByteBuffer.wrap(plain), ByteBuffer.wrap(packed.toByteArray()));
    }
}
