/** The expedition: one crew and one herd on seven islands. Start at {@link Expedition}, whose every step gives a new one. */
@NullMarked
package org.pigisland.core.expedition;

import org.jspecify.annotations.NullMarked;
