package org.pigisland.classbook;

/**
 * Someone with a seat in a class.
 *
 * @param id never given out twice in one class
 * @param table from 1
 * @param settled whether someone chose that table; until then it only holds their place
 * @param key a digest of the secret that their device shows to get the seat back; empty for a computer pupil
 */
public record Pupil(int id, String name, int table, boolean settled, String key) {
    public boolean computer() {
        return key.isEmpty();
    }

    public Pupil named(String newName) {
        return new Pupil(id, newName, table, settled, key);
    }

    public Pupil at(int newTable, boolean chosen) {
        return new Pupil(id, name, newTable, chosen, key);
    }
}
