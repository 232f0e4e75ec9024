// The Tower of Hanoi, with each move handed to a function.
//
//     java Callback.java 3

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

public class Callback {
    static final int MAX_DISKS = 64;

    // ANCHOR: solve
    record Move(int disk, char from, char to) {}

    static void moveTower(int disks, char from, char to,
                          char spare, Consumer<Move> visit) {
        if (disks == 0) {
            return;
        }
        moveTower(disks - 1, from, spare, to, visit);
        visit.accept(new Move(disks, from, to));
        moveTower(disks - 1, spare, to, from, visit);
    }

    static void printMove(Move move) {
        System.out.printf("Move disk %s from %s to %s%n",
            move.disk(), move.from(), move.to());
    }

    static void solve(int disks) {
        moveTower(disks, 'A', 'C', 'B', Callback::printMove);
    }
    // ANCHOR_END: solve

    // ANCHOR: example
    static void example() {
        var count = new AtomicInteger();
        Consumer<Move> robot = move -> {
            if (move.disk() == 3) {
                throw new IllegalArgumentException(
                    "disk 3 is too heavy");
            }
            count.incrementAndGet();
            printMove(move);
        };
        try {
            moveTower(64, 'A', 'C', 'B', robot);
        } catch (IllegalArgumentException error) {
            System.out.printf("Stopped after %s moves: %s%n",
                count, error.getMessage());
        }
    }
    // ANCHOR_END: example

    public static void main(String[] args) {
        String text = args.length > 0 ? args[0] : "3";
        if (text.equals("example")) {
            example();
            return;
        }
        boolean isNumber = text.matches("[0-9]{1,9}");
        if (!isNumber || Integer.parseInt(text) > MAX_DISKS) {
            System.err.println("Give 0 to " + MAX_DISKS + " disks.");
            System.exit(1);
        }
        int disks = Integer.parseInt(text);
        solve(disks);
    }
}
