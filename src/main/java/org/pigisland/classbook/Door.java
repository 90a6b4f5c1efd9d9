package org.pigisland.classbook;

/**
 * How pupils get into a class.
 *
 * @param code the four digits at the end of the address
 * @param port the one it was last open on, where pupils' pages look for it again
 * @param locked whether it takes no new pupils
 * @param typedNames whether pupils may type a name of their own
 */
public record Door(String code, int port, boolean locked, boolean typedNames) {
    public Door onPort(int newPort) {
        return new Door(code, newPort, locked, typedNames);
    }

    public Door withLocked(boolean on) {
        return new Door(code, port, on, typedNames);
    }

    public Door withTypedNames(boolean on) {
        return new Door(code, port, locked, on);
    }
}
