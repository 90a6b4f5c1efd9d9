package org.pigisland.art.scene;

/** Something to draw once all that stands behind it has been drawn. */
record Standing(double y, Runnable drawing) {}
