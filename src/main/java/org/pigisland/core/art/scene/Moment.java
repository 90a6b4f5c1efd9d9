package org.pigisland.core.art.scene;

import java.util.List;

/**
 * The instant that a frame shows.
 *
 * @param seconds on the picture's own clock, which stops with the round
 * @param progress from the last tick to the next, 0 to 1
 * @param calm whether the player has asked for reduced motion
 */
public record Moment(double seconds, double progress, boolean calm) {

    /** The clock for motion that is only decoration. */
    public double idleSeconds() {
        return calm ? 0 : seconds;
    }

    /** On a clock that moves only so often, for decoration: what has not moved is not painted again. */
    Moment stepped(int perSecond) {
        return new Moment(Math.floor(seconds * perSecond) / perSecond, progress, calm);
    }

    /** {@code who} keeps neighbours out of step. */
    <T> T frameOf(List<T> frames, double perSecond, int who) {
        return frames.get(calm ? 0 : (int) ((idleSeconds() * perSecond + who * 1.37) % frames.size()));
    }
}
