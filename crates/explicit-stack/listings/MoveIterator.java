// The Tower of Hanoi as an iterator: one move at a time.
//
//     java MoveIterator.java 3

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

public class MoveIterator {
    static final int MAX_DISKS = 64;

    record Move(int disk, char from, char to) {}

    // ANCHOR: solve
    record Call(int disks, char from, char to, char spare) {}

    static class Moves implements Iterator<Move> {
        private final Deque<Call> waiting = new ArrayDeque<>();

        Moves(int disks) {
            start(disks, 'A', 'C', 'B');
        }

        // Starts a call, and its first inner call, and so on.
        private void start(int disks, char from, char to,
                           char spare) {
            if (disks > 0) {
                waiting.push(new Call(disks, from, to, spare));
                start(disks - 1, from, spare, to);
            }
        }

        @Override
        public boolean hasNext() {
            return !waiting.isEmpty();
        }

        @Override
        public Move next() {
            Call call = waiting.pop();
            start(call.disks() - 1,
                call.spare(), call.to(), call.from());
            return new Move(call.disks(), call.from(), call.to());
        }
    }
    // ANCHOR_END: solve

    static void printMove(Move move) {
        System.out.printf("Move disk %s from %s to %s%n",
            move.disk(), move.from(), move.to());
    }

    // ANCHOR: example
    static void example() {
        var moves = new Moves(64);
        int count = 0;
        while (count < 3 && moves.hasNext()) {
            Move move = moves.next();
            if (move.disk() >= 5) {
                printMove(move);
                count++;
            }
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
        new Moves(disks).forEachRemaining(MoveIterator::printMove);
    }
}
