package org.pigisland.core.art;

import org.pigisland.core.model.land.Look;

/**
 * The colours of one {@link Look}, as RGB. Healthy land is green in all of them, so that damage reads the same.
 *
 * @param tintWeight how much of {@code seaTint} the shallows take, in 256ths
 */
public record Scheme(
        int grass, int meadow, int forestFloor, int sand, int wetSand, int rock, int seaTint, int tintWeight) {
    public static Scheme of(Look look) {
        return switch (look) {
            case MEADOW -> new Scheme(0x69B445, 0x86C44F, 0x3C8F3E, 0xF8E5AC, 0xE0C88E, 0xA5A296, 0x56D3CF, 0);
            case LAGOON -> new Scheme(0x58B246, 0x84CE58, 0x38964A, 0xFFF6D6, 0xEADCAE, 0xB0ADA0, 0x62F0DC, 110);
            case ORCHARD -> new Scheme(0x6AAF44, 0x93C95C, 0x529C44, 0xF8E5AC, 0xE0C88E, 0xB5AEA4, 0x7ADCD0, 60);
            case CORAL -> new Scheme(0x55B85A, 0x7ACC66, 0x2F9650, 0xFFD9CC, 0xF0B5A8, 0xD9A79C, 0x4FF0E8, 150);
            case VOLCANO -> new Scheme(0x4FA63E, 0x66B644, 0x2C7F38, 0x5C565A, 0x3F3B42, 0x55505A, 0x1F8F9F, 140);
            case DUNES -> new Scheme(0x72B25E, 0x8FC070, 0x4C9450, 0xFBDD92, 0xE6BF72, 0xC9B088, 0x6FD8C0, 90);
            case SAVANNA -> new Scheme(0x7FB240, 0x97BE48, 0x5C9A38, 0xE8A872, 0xC98552, 0xB5795A, 0x3FC0B0, 90);
            case HEATH -> new Scheme(0x56A25A, 0x6FB27C, 0x3F8650, 0xE6DFC8, 0xC4BCA4, 0x9096A0, 0x4FA8C0, 130);
            case PRAIRIE -> new Scheme(0x6CB03C, 0x90CA4C, 0x4A9A3A, 0xF3DC9C, 0xD8BC7C, 0xADA48E, 0x56C8E0, 80);
            case FJORD -> new Scheme(0x4C9F62, 0x66B072, 0x2C7452, 0xC4C8C8, 0x969FA4, 0xDDE4E8, 0x3C84A8, 170);
            case JUNGLE -> new Scheme(0x3FA83E, 0x58B840, 0x1F7434, 0xE6CF8E, 0xC4A96A, 0x7F8A74, 0x2FC48C, 140);
            case CHALK -> new Scheme(0x68B452, 0x8AC666, 0x42924A, 0xFAF8F0, 0xD6D6CC, 0xE8E6DC, 0x9AD8DC, 130);
            case TWILIGHT -> new Scheme(0x4FA85C, 0x6CB868, 0x2F7F58, 0xF6D9B8, 0xD9AE9C, 0x948CAC, 0x8C9CE8, 130);
        };
    }
}
