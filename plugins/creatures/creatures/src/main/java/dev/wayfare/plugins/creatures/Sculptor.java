package dev.wayfare.plugins.creatures;

import dev.wayfare.api.Field;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Builds a sprite from its stream. Parts are placed by their distance from the middle, so both halves grow at once.
 * Every form takes the same draws, and so keeps the family likeness.
 */
final class Sculptor {
    /** The weights of what grows on the head, and the chances of wings and a tail. */
    record Odds(
            @Field(fallback = "5") double ears,
            @Field(fallback = "3") double horns,
            @Field(fallback = "2") double antennae,
            @Field(fallback = "0.25") double wings,
            @Field(fallback = "0.6") double tail) {}

    /** Shapes, top row first: # is body, + shade and o pattern. On the left side of the head the middle is to the right. */
    private static final List<List<String>> CROWNS = List.of(
            List.of("#../##./#o#", ".#./#o./##.", "##./o##", "#.../##../.#o#", "##.../+###./.+.##", ".##/.o#/.o#/.##"),
            List.of("o../o../.o.", "o../oo./.oo", ".oo/o../oo.", "..o/.oo", "o.o/ooo/.o."),
            List.of("o../.+./..+", "oo./.+./.+.", ".o./.+./.+.", "o.../.++./...+"));

    private static final List<String> WINGS = List.of("o../oo./.oo", "oo./ooo/.o.", "+../++./+++", ".o./ooo/..o");
    private static final List<String> TAILS =
            List.of("..o/..#/##.", ".oo/.#o/##.", ".##/..#/##.", "o../+++", ".o./.oo/+o.", "oo/oo");

    private static final int SIZE = Sprite.SIZE;
    private static final int GROUND = SIZE - 2;
    private static final int HALF = SIZE / 2;

    private final Sprite.Cell[][] cells = new Sprite.Cell[SIZE][SIZE];
    private final Mulberry draws;
    private final int form;

    private Sculptor(Mulberry draws, int form) {
        this.draws = draws;
        this.form = Math.min(form, 2);
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, Sprite.Cell.EMPTY));
    }

    static Sprite sprite(Mulberry draws, int form, Element element, Odds odds) {
        Sculptor sculptor = new Sculptor(draws, form);
        Element.Palette palette = draws.pick(element.palettes(), any -> 1);
        sculptor.build(odds);
        return new Sprite(sculptor.outlined(), palette);
    }

    private void build(Odds odds) {
        int legs = draws.between(1, 2);
        int height = Math.min(draws.between(2, 4) + form, 6 - legs);
        int width = Math.min(draws.between(2, 4) + (form + 1) / 2, 4);
        int shoulder = GROUND - legs - height + 1;
        int across = Math.min(draws.between(4, 6) + form / 2, 6);
        int top = Math.max(3, shoulder - draws.between(5, 7));

        body(shoulder, width, height);
        legs(width, legs);
        arms(shoulder, width, height);
        head(top, shoulder, across);
        face(top, shoulder, across);

        List<Double> weights = List.of(odds.ears(), odds.horns(), odds.antennae());
        String crown = draws.pick(CROWNS.get(draws.pick(List.of(0, 1, 2), weights::get)), any -> 1);
        int inner = Math.min(draws.between(1, 3), across - 3);
        stamp(crown, top - (isEmpty(HALF + inner + 1, top) ? 0 : 1), (out, y, cell) -> grow(inner + out, y, cell));

        boolean winged = draws.uniform() < odds.wings() * (1 + 1.5 * form);
        String wing = draws.pick(WINGS, any -> 1);
        stamp(winged ? wing : "", shoulder + 1, (out, y, cell) -> grow(width + out, y, cell));

        boolean tailed = draws.uniform() < odds.tail();
        String tail = new StringBuilder(draws.pick(TAILS, any -> 1)).reverse().toString();
        List<String> rows = Arrays.asList(tail.split("/", -1));
        Collections.reverse(rows);
        stamp(tailed ? String.join("/", rows) : "", GROUND - legs, (out, y, cell) -> {
            if (isEmpty(HALF + width + out, y)) {
                put(HALF + width + out, y, cell);
            }
        });
    }

    private void body(int shoulder, int width, int height) {
        int marking = draws.between(0, 3);
        for (int y = shoulder; y < shoulder + height; y++) {
            for (int out = 0; out < width; out++) {
                boolean marked = switch (marking) {
                    case 0 -> out < width - 1;
                    case 1 -> out == 0;
                    case 2 -> (y - shoulder) % 2 == 1;
                    default -> out < y - shoulder && out < width - 1;
                };
                both(out, y, y == shoulder ? Sprite.Cell.SHADE : marked ? Sprite.Cell.PATTERN : Sprite.Cell.BODY);
            }
        }
    }

    private void legs(int width, int length) {
        int thickness = Math.min(draws.between(1, 2), width - 1);
        for (int y = GROUND - length + 1; y <= GROUND; y++) {
            for (int out = width - thickness; out < width; out++) {
                both(out, y, y == GROUND ? Sprite.Cell.SHADE : Sprite.Cell.BODY);
            }
        }
    }

    private void arms(int shoulder, int width, int height) {
        int length = draws.between(1, 2);
        boolean hanging = draws.uniform() < 0.5;
        int y = shoulder + (height > 2 ? 1 : 0);
        for (int i = 0; i < length; i++) {
            both(width + (hanging ? 0 : i), y + (hanging ? i : 0), Sprite.Cell.BODY);
        }
    }

    /** Between an ellipse and a rounded box, from {@code top} down to the shoulders. */
    private void head(int top, int shoulder, int across) {
        double fullness = 1 + 0.35 * draws.uniform();
        int marking = draws.between(0, 4);
        double radius = (shoulder - top) / 2.0;
        for (int y = top; y < shoulder; y++) {
            for (int out = 0; out < across; out++) {
                double dx = (out + 0.5) / across;
                double dy = (y - top + 0.5 - radius) / radius;
                boolean marked = switch (marking) {
                    case 0 -> out == 0 && y < top + 2;
                    case 1 -> y >= shoulder - 2 && out < 2;
                    case 2 -> y == top;
                    default -> false;
                };
                if (dx * dx + dy * dy <= fullness) {
                    both(out, y, marked ? Sprite.Cell.PATTERN : Sprite.Cell.BODY);
                }
            }
        }
    }

    private void face(int top, int shoulder, int across) {
        int y = (top + shoulder) / 2;
        int apart = Math.min(draws.between(1, 3), across - 2);
        int eyes = draws.between(0, 3);
        both(apart, y, Sprite.Cell.FACE);
        if (eyes > 0) {
            both(apart, y - 1, Sprite.Cell.FACE);
        }
        if (eyes == 3 && apart < across - 2) {
            both(apart + 1, y, Sprite.Cell.FACE);
            both(apart + 1, y - 1, Sprite.Cell.PATTERN);
        }
        int mouth = draws.between(0, 2);
        if (mouth > 0 && (apart > 1 || y + 2 < shoulder)) {
            both(0, apart > 1 ? y + 1 : y + 2, mouth == 1 ? Sprite.Cell.FACE : Sprite.Cell.SHADE);
        }
        if (draws.uniform() < 0.55 && !isEmpty(HALF + apart + 1, y + 1)) {
            both(apart + 1, y + 1, Sprite.Cell.PATTERN);
        }
    }

    private interface Brush {
        void paint(int out, int y, Sprite.Cell cell);
    }

    /** Paints a shape whose last row is at {@code bottom}, counting its columns outwards from its right edge. */
    private static void stamp(String shape, int bottom, Brush brush) {
        String[] rows = shape.split("/", -1);
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                char mark = rows[row].charAt(column);
                if (mark != '.') {
                    brush.paint(
                            rows[row].length() - 1 - column,
                            bottom - rows.length + 1 + row,
                            mark == '#' ? Sprite.Cell.BODY : mark == '+' ? Sprite.Cell.SHADE : Sprite.Cell.PATTERN);
                }
            }
        }
    }

    /** Adds to both halves, behind what is there. */
    private void grow(int out, int y, Sprite.Cell cell) {
        if (isEmpty(HALF + out, y)) {
            both(out, y, cell);
        }
    }

    private void both(int out, int y, Sprite.Cell cell) {
        put(HALF + out, y, cell);
        put(HALF - 1 - out, y, cell);
    }

    /** The rim is left free for the outline. */
    private void put(int x, int y, Sprite.Cell cell) {
        if (x > 0 && y > 0 && x < SIZE - 1 && y < SIZE - 1) {
            cells[y][x] = cell;
        }
    }

    private boolean isEmpty(int x, int y) {
        return x < 0 || y < 0 || x >= SIZE || y >= SIZE || cells[y][x] == Sprite.Cell.EMPTY;
    }

    private String outlined() {
        StringBuilder digits = new StringBuilder();
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                boolean beside = !(isEmpty(x - 1, y) && isEmpty(x + 1, y) && isEmpty(x, y - 1) && isEmpty(x, y + 1));
                digits.append((isEmpty(x, y) && beside ? Sprite.Cell.OUTLINE : cells[y][x]).digit);
            }
        }
        return digits.toString();
    }
}
