/** The expedition in the window. Start at {@link ExpeditionController}. */
@NullMarked
package org.pigisland.desktop.expedition;

import org.jspecify.annotations.NullMarked;
