package org.pigisland.core.present.home;

import org.pigisland.core.art.Illustration;
import org.pigisland.core.text.Messages;

/** A large button of a menu: its picture, its name, and a line about it. */
public record MenuCard(Illustration picture, String name, String about) {
    public static MenuCard of(Illustration picture, String nameKey, String aboutKey, Messages texts) {
        return new MenuCard(picture, texts.get(nameKey), texts.get(aboutKey));
    }
}
