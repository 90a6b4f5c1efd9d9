/** The screens between an expedition's islands. Start at {@link ExpeditionPresenter}. */
@NullMarked
package org.pigisland.core.present.expedition;

import org.jspecify.annotations.NullMarked;
