package dev.wayfare.core.content;

import dev.wayfare.core.formula.Logic;
import dev.wayfare.core.world.World;
import java.util.Arrays;

/** Many conditions' comparisons in a few arrays. Each names the next to make if it holds and if it fails, so testing calls nothing. */
final class Branches {
    /** What a test ends at. */
    static final int HOLDS = -1;

    private static final int FAILS = -2;

    private int[] links;
    private double[] ends;
    private int count;

    /** With room for so many comparisons at first. */
    Branches(int room) {
        links = new int[3 * room];
        ends = new double[2 * room];
    }

    /** Returns where to start in order to test this, and then what starts at {@code rest}. */
    int add(Logic logic, int rest) {
        return add(logic, rest, FAILS);
    }

    private int add(Logic logic, int yes, int no) {
        if (logic instanceof Logic.Not not) {
            return add(not.operand(), no, yes);
        } else if (logic instanceof Logic.Pair pair) {
            int right = add(pair.right(), yes, no);
            return add(pair.left(), pair.both() ? right : yes, pair.both() ? no : right);
        }
        if (2 * count == ends.length) {
            links = Arrays.copyOf(links, 2 * links.length);
            ends = Arrays.copyOf(ends, 2 * ends.length);
        }
        Logic.Within within = (Logic.Within) logic;
        links[3 * count] = within.slot();
        links[3 * count + 1] = yes;
        links[3 * count + 2] = no;
        ends[2 * count] = within.from();
        ends[2 * count + 1] = within.until();
        return count++;
    }

    boolean holds(int start, World world) {
        int at = start;
        while (at >= 0) {
            // Most lead to their neighbour. In a loop of its own, the processor can start on that before it knows.
            int next = after(at, world);
            while (next == at - 1 && at > 0) {
                next = after(--at, world);
            }
            at = next;
        }
        return at == HOLDS;
    }

    private int after(int at, World world) {
        double number = world.number(links[3 * at]);
        return number >= ends[2 * at] && number < ends[2 * at + 1] ? links[3 * at + 1] : links[3 * at + 2];
    }
}
