/**
 * The game as one HTML file: the classic round, the voyage, the expedition and the Lab. Start reading at {@link
 * org.pigisland.core.page.game.GamePage}.
 */
package org.pigisland.core.page.game;
