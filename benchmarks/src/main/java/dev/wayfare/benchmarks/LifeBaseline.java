package dev.wayfare.benchmarks;

import java.util.SplittableRandom;

/** The life in {@code life/mod}, with no engine and no text: the practical limit. */
final class LifeBaseline {
    private final int[] eligible = new int[50];
    private int age, stones = 20, mood = 20, health = 20, fame = 20, tier = 20;
    private boolean f0, f1, f2, f3, f4, f5, f6, f7;

    private int findEligible() {
        int n = 0;
        eligible[n++] = 0;
        if (age >= 37 && fame >= 1 && !f0) eligible[n++] = 1;
        if (age >= 1 && health >= 34 && !f7) eligible[n++] = 2;
        if (age >= 24 && mood >= 1 && !f7) eligible[n++] = 3;
        if (age >= 19 && stones >= 7 && !f1) eligible[n++] = 4;
        if (age >= 19 && stones >= 27 && !f6) eligible[n++] = 5;
        if (age >= 22 && fame >= 10 && !f3) eligible[n++] = 6;
        if (age >= 7 && fame >= 10 && !f6) eligible[n++] = 7;
        if (age >= 33 && tier >= 22 && !f4) eligible[n++] = 8;
        if (age >= 28 && health >= 23 && !f1) eligible[n++] = 9;
        if (age >= 20 && mood >= 25 && !f2) eligible[n++] = 10;
        if (age >= 29 && mood >= 33 && !f3) eligible[n++] = 11;
        if (age >= 57 && mood >= 26 && !f4) eligible[n++] = 12;
        if (age >= 29 && fame >= 1 && !f4) eligible[n++] = 13;
        if (age >= 21 && health >= 24 && !f1) eligible[n++] = 14;
        if (age >= 6 && tier >= 7 && !f7) eligible[n++] = 15;
        if (age >= 31 && mood >= 13 && !f1) eligible[n++] = 16;
        if (age >= 39 && health >= 38 && !f4) eligible[n++] = 17;
        if (age >= 7 && health >= 23 && !f7) eligible[n++] = 18;
        if (age >= 8 && health >= 33 && !f3) eligible[n++] = 19;
        if (age >= 15 && tier >= 10 && !f5) eligible[n++] = 20;
        if (age >= 27 && tier >= 35 && !f3) eligible[n++] = 21;
        if (age >= 6 && tier >= 14 && !f5) eligible[n++] = 22;
        if (age >= 27 && health >= 23 && !f0) eligible[n++] = 23;
        if (age >= 27 && mood >= 3 && !f0) eligible[n++] = 24;
        if (age >= 9 && mood >= 20 && !f6) eligible[n++] = 25;
        if (age >= 38 && health >= 10 && !f3) eligible[n++] = 26;
        if (age >= 51 && fame >= 10 && !f1) eligible[n++] = 27;
        if (age >= 46 && stones >= 18 && !f5) eligible[n++] = 28;
        if (age >= 22 && health >= 12 && !f7) eligible[n++] = 29;
        if (age >= 57 && fame >= 0 && !f4) eligible[n++] = 30;
        if (age >= 52 && fame >= 15 && !f2) eligible[n++] = 31;
        if (age >= 29 && mood >= 27 && !f3) eligible[n++] = 32;
        if (age >= 0 && mood >= 3 && !f5) eligible[n++] = 33;
        if (age >= 35 && health >= 18 && !f6) eligible[n++] = 34;
        if (age >= 20 && fame >= 14 && !f4) eligible[n++] = 35;
        if (age >= 13 && tier >= 21 && !f1) eligible[n++] = 36;
        if (age >= 45 && tier >= 9 && !f6) eligible[n++] = 37;
        if (age >= 51 && tier >= 1 && !f2) eligible[n++] = 38;
        if (age >= 46 && tier >= 30 && !f5) eligible[n++] = 39;
        if (age >= 43 && fame >= 8 && !f1) eligible[n++] = 40;
        if (age >= 23 && stones >= 39 && !f6) eligible[n++] = 41;
        if (age >= 48 && stones >= 15 && !f3) eligible[n++] = 42;
        if (age >= 44 && tier >= 24 && !f1) eligible[n++] = 43;
        if (age >= 56 && tier >= 36 && !f7) eligible[n++] = 44;
        if (age >= 25 && mood >= 16 && !f1) eligible[n++] = 45;
        if (age >= 48 && fame >= 27 && !f5) eligible[n++] = 46;
        if (age >= 10 && mood >= 24 && !f4) eligible[n++] = 47;
        if (age >= 30 && stones >= 23 && !f6) eligible[n++] = 48;
        if (age >= 49 && fame >= 20 && !f4) eligible[n++] = 49;
        return n;
    }

    private void apply(int event, boolean first) {
        switch (event) {
            case 0 -> {
                if (first) {
                    tier += 1;
                    stones += 4;
                } else {
                    mood += 3;
                    stones -= 3;
                }
            }
            case 1 -> {
                if (first) {
                    fame += 3;
                    mood -= 1;
                } else {
                    mood += 0;
                    stones += 0;
                }
            }
            case 2 -> {
                if (first) {
                    fame -= 3;
                    stones -= 3;
                } else {
                    stones += 4;
                    health += 2;
                }
            }
            case 3 -> {
                if (first) {
                    mood -= 1;
                    mood -= 2;
                    f1 = true;
                } else {
                    fame -= 3;
                    health += 0;
                }
            }
            case 4 -> {
                if (first) {
                    fame += 1;
                    health -= 3;
                } else {
                    stones += 3;
                    stones -= 2;
                }
            }
            case 5 -> {
                if (first) {
                    mood += 0;
                    health += 5;
                } else {
                    health += 5;
                    mood -= 3;
                }
            }
            case 6 -> {
                if (first) {
                    mood -= 3;
                    tier += 5;
                } else {
                    fame += 2;
                    fame += 2;
                }
            }
            case 7 -> {
                if (first) {
                    tier -= 3;
                    stones -= 1;
                } else {
                    mood += 3;
                    mood -= 1;
                }
            }
            case 8 -> {
                if (first) {
                    stones += 4;
                    stones -= 3;
                } else {
                    stones += 0;
                    stones += 3;
                }
            }
            case 9 -> {
                if (first) {
                    stones += 1;
                    health += 4;
                } else {
                    stones += 4;
                    fame += 2;
                }
            }
            case 10 -> {
                if (first) {
                    stones -= 3;
                    stones += 2;
                } else {
                    stones += 1;
                    tier += 4;
                }
            }
            case 11 -> {
                if (first) {
                    fame -= 1;
                    mood += 0;
                } else {
                    tier -= 2;
                    fame += 4;
                }
            }
            case 12 -> {
                if (first) {
                    fame += 5;
                    health += 0;
                } else {
                    mood += 5;
                    fame += 5;
                }
            }
            case 13 -> {
                if (first) {
                    mood += 3;
                    mood += 2;
                } else {
                    stones -= 1;
                    mood -= 2;
                }
            }
            case 14 -> {
                if (first) {
                    stones += 2;
                    stones += 4;
                } else {
                    mood += 2;
                    fame += 5;
                }
            }
            case 15 -> {
                if (first) {
                    mood += 0;
                    tier -= 3;
                    f3 = true;
                } else {
                    fame -= 2;
                    health += 1;
                }
            }
            case 16 -> {
                if (first) {
                    fame += 3;
                    fame += 3;
                } else {
                    stones += 4;
                    stones += 2;
                }
            }
            case 17 -> {
                if (first) {
                    health += 1;
                    tier -= 3;
                } else {
                    fame -= 1;
                    fame -= 1;
                }
            }
            case 18 -> {
                if (first) {
                    fame -= 1;
                    health += 3;
                } else {
                    fame += 0;
                    fame += 0;
                }
            }
            case 19 -> {
                if (first) {
                    tier += 4;
                    mood += 4;
                } else {
                    mood += 4;
                    health += 4;
                }
            }
            case 20 -> {
                if (first) {
                    fame += 5;
                    fame += 4;
                } else {
                    tier += 0;
                    mood -= 2;
                }
            }
            case 21 -> {
                if (first) {
                    stones += 4;
                    tier += 1;
                } else {
                    fame += 4;
                    mood += 0;
                }
            }
            case 22 -> {
                if (first) {
                    stones += 1;
                    fame += 1;
                    f7 = true;
                } else {
                    tier += 0;
                    fame += 4;
                }
            }
            case 23 -> {
                if (first) {
                    health -= 3;
                    stones += 5;
                } else {
                    stones -= 3;
                    mood += 0;
                }
            }
            case 24 -> {
                if (first) {
                    mood -= 2;
                    health += 1;
                } else {
                    fame += 2;
                    mood += 3;
                }
            }
            case 25 -> {
                if (first) {
                    mood -= 1;
                    fame += 0;
                } else {
                    mood += 5;
                    mood -= 3;
                }
            }
            case 26 -> {
                if (first) {
                    tier += 5;
                    tier += 1;
                } else {
                    health -= 2;
                    fame -= 2;
                }
            }
            case 27 -> {
                if (first) {
                    mood -= 2;
                    mood += 1;
                } else {
                    stones += 1;
                    fame -= 3;
                }
            }
            case 28 -> {
                if (first) {
                    tier += 1;
                    mood += 0;
                } else {
                    fame -= 3;
                    fame += 5;
                }
            }
            case 29 -> {
                if (first) {
                    mood += 1;
                    tier += 2;
                } else {
                    health += 2;
                    tier -= 2;
                }
            }
            case 30 -> {
                if (first) {
                    tier += 5;
                    tier -= 3;
                } else {
                    stones -= 3;
                    mood += 3;
                }
            }
            case 31 -> {
                if (first) {
                    health -= 3;
                    fame -= 1;
                } else {
                    fame -= 1;
                    tier -= 2;
                }
            }
            case 32 -> {
                if (first) {
                    mood += 3;
                    stones += 4;
                } else {
                    tier += 0;
                    health += 1;
                }
            }
            case 33 -> {
                if (first) {
                    stones += 0;
                    tier -= 3;
                } else {
                    stones += 3;
                    fame += 4;
                }
            }
            case 34 -> {
                if (first) {
                    health += 1;
                    fame -= 1;
                } else {
                    tier += 2;
                    health += 1;
                }
            }
            case 35 -> {
                if (first) {
                    mood -= 1;
                    tier -= 1;
                } else {
                    tier += 0;
                    fame -= 3;
                }
            }
            case 36 -> {
                if (first) {
                    fame -= 1;
                    mood += 5;
                } else {
                    mood -= 2;
                    stones -= 3;
                }
            }
            case 37 -> {
                if (first) {
                    fame += 3;
                    mood -= 3;
                } else {
                    health += 2;
                    fame += 1;
                }
            }
            case 38 -> {
                if (first) {
                    fame -= 1;
                    fame -= 1;
                } else {
                    stones -= 1;
                    tier -= 1;
                }
            }
            case 39 -> {
                if (first) {
                    health -= 3;
                    health += 0;
                } else {
                    health += 1;
                    health += 2;
                }
            }
            case 40 -> {
                if (first) {
                    stones += 5;
                    mood += 3;
                } else {
                    tier += 4;
                    stones -= 3;
                }
            }
            case 41 -> {
                if (first) {
                    stones += 3;
                    mood += 3;
                } else {
                    health += 3;
                    tier += 5;
                }
            }
            case 42 -> {
                if (first) {
                    stones -= 2;
                    mood -= 3;
                } else {
                    health += 4;
                    mood -= 3;
                }
            }
            case 43 -> {
                if (first) {
                    stones += 1;
                    fame += 1;
                } else {
                    mood += 3;
                    fame += 1;
                }
            }
            case 44 -> {
                if (first) {
                    health += 5;
                    tier -= 2;
                    f6 = true;
                } else {
                    stones += 4;
                    stones += 2;
                }
            }
            case 45 -> {
                if (first) {
                    mood -= 2;
                    health -= 2;
                } else {
                    tier += 4;
                    stones -= 3;
                }
            }
            case 46 -> {
                if (first) {
                    mood -= 1;
                    tier += 2;
                } else {
                    stones -= 1;
                    mood += 4;
                }
            }
            case 47 -> {
                if (first) {
                    mood -= 2;
                    mood += 1;
                } else {
                    tier += 0;
                    tier += 3;
                }
            }
            case 48 -> {
                if (first) {
                    stones += 1;
                    stones += 0;
                } else {
                    fame += 5;
                    stones -= 1;
                }
            }
            case 49 -> {
                if (first) {
                    health += 1;
                    stones += 4;
                } else {
                    stones += 2;
                    tier -= 1;
                }
            }
            default -> throw new IllegalArgumentException("no event " + event);
        }
    }

    /** Plays so many lives, and returns the sum of their stones. */
    static long play(int runs, SplittableRandom random) {
        long stones = 0;
        for (int run = 0; run < runs; run++) {
            LifeBaseline life = new LifeBaseline();
            while (life.age++ < 100) {
                life.apply(life.eligible[random.nextInt(life.findEligible())], random.nextBoolean());
            }
            stones += life.stones;
        }
        return stones;
    }
}
