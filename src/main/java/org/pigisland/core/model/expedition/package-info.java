/** What an expedition meets and is given: troubles, rewards and gifts. */
@NullMarked
package org.pigisland.core.model.expedition;

import org.jspecify.annotations.NullMarked;
