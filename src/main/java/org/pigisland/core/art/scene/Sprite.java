package org.pigisland.core.art.scene;

import org.pigisland.core.art.Figure;

/**
 * A figure at the size that it has on the island. A back end draws each once, and finds it again by its number.
 *
 * @param mirrored whether it is the mirror image of the one before it, whose pixels a back end may then flip
 */
public record Sprite(int number, Figure figure, boolean mirrored) {}
