/**
 * What the home screen says, and the round that its choices give. Start reading at {@code PlayerMenu}.
 */
package org.pigisland.core.present.home;
