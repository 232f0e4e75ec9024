// The Tower of Hanoi, written to a log that is always closed.
//
//     java Cleanup.java 3

import java.io.PrintStream;

public class Cleanup {
    static final int MAX_DISKS = 64;

    // ANCHOR: solve
    static final int MAX_WAITING = 1000;

    static class Log implements AutoCloseable {
        private final PrintStream out;
        private final StringBuilder text = new StringBuilder();

        Log(PrintStream out) {
            this.out = out;
        }

        void add(int disk, char from, char to) {
            text.append(String.format(
                "Move disk %s from %s to %s%n", disk, from, to));
            if (text.length() > MAX_WAITING) {
                out.print(text);
                text.setLength(0);
            }
        }

        @Override
        public void close() {
            out.print(text);
            text.setLength(0);
        }
    }

    static void solve(int disks, boolean isStuck) {
        try (var log = new Log(System.out)) {
            if (disks == 0) {
                return;
            }
            moveTower(disks - 1, 'A', 'B', 'C', log);
            if (isStuck) {
                throw new IllegalStateException(
                    "the largest disk is stuck");
            }
            log.add(disks, 'A', 'C');
            moveTower(disks - 1, 'B', 'C', 'A', log);
        }
    }
    // ANCHOR_END: solve

    static void moveTower(int disks, char from, char to,
                          char spare, Log log) {
        if (disks == 0) {
            return;
        }
        moveTower(disks - 1, from, spare, to, log);
        log.add(disks, from, to);
        moveTower(disks - 1, spare, to, from, log);
    }

    // ANCHOR: example
    static void example() {
        try {
            solve(3, true);
        } catch (IllegalStateException error) {
            System.out.println("Stopped: " + error.getMessage());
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
        solve(disks, false);
    }
}
