// The Tower of Hanoi, read from a history of saved boards.
//
//     java History.java 3

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

public class History {
    // Every board stays in memory, and 20 disks make a million.
    static final int MAX_DISKS = 20;

    // ANCHOR: solve
    static class Board {
        final List<Deque<Integer>> towers = List.of(
            new ArrayDeque<>(), new ArrayDeque<>(),
            new ArrayDeque<>());

        Board copy() {
            var copy = new Board();
            for (int peg = 0; peg < 3; peg++) {
                copy.towers.get(peg).addAll(towers.get(peg));
            }
            return copy;
        }
    }

    static void play(int disks, int from, int to, int spare,
                     Board board, List<Board> history) {
        if (disks == 0) {
            return;
        }
        play(disks - 1, from, spare, to, board, history);
        board.towers.get(from).pop();
        board.towers.get(to).push(disks);
        history.add(board.copy());
        play(disks - 1, spare, to, from, board, history);
    }

    static List<Board> solve(int disks) {
        var board = new Board();
        for (int disk = disks; disk > 0; disk--) {
            board.towers.get(0).push(disk);
        }
        List<Board> history = new ArrayList<>();
        history.add(board.copy());
        play(disks, 0, 2, 1, board, history);
        return history;
    }
    // ANCHOR_END: solve

    // One tower got shorter, and one got taller.
    static void printMove(Board before, Board after) {
        int from = 0, to = 0;
        for (int peg = 0; peg < 3; peg++) {
            int change = after.towers.get(peg).size()
                - before.towers.get(peg).size();
            if (change < 0) {
                from = peg;
            } else if (change > 0) {
                to = peg;
            }
        }
        System.out.printf("Move disk %s from %s to %s%n",
            after.towers.get(to).peek(),
            "ABC".charAt(from), "ABC".charAt(to));
    }

    public static void main(String[] args) {
        String text = args.length > 0 ? args[0] : "3";
        boolean isNumber = text.matches("[0-9]{1,9}");
        if (!isNumber || Integer.parseInt(text) > MAX_DISKS) {
            System.err.println("Give 0 to " + MAX_DISKS + " disks.");
            System.exit(1);
        }
        int disks = Integer.parseInt(text);
        List<Board> history = solve(disks);
        for (int i = 1; i < history.size(); i++) {
            printMove(history.get(i - 1), history.get(i));
        }
    }
}
