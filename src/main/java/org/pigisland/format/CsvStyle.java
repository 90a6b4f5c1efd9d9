package org.pigisland.format;

import org.pigisland.model.Keyed;

/** How a CSV file is spelled. */
public enum CsvStyle implements Keyed {
    /** Commas and decimal points: for programs, and for spreadsheets in English. */
    COMMA,
    /** Semicolons, decimal commas and a byte-order mark: for spreadsheets in much of Europe. */
    SEMICOLON
}
