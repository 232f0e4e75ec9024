// The Tower of Hanoi by a loop over three pairs of towers.
//
//     java ThreePairs.java 3

import java.util.ArrayDeque;
import java.util.Deque;

public class ThreePairs {
    static final int MAX_DISKS = 64;

    // ANCHOR: solve
    record Tower(char name, Deque<Integer> disks) {
        // An empty peg takes any disk, as a huge disk would.
        int top() {
            return disks.isEmpty() ? Integer.MAX_VALUE : disks.peek();
        }
    }

    static void moveBetween(Tower one, Tower other) {
        Tower from = one.top() < other.top() ? one : other;
        Tower to = from == one ? other : one;
        to.disks().push(from.disks().pop());
        System.out.printf("Move disk %s from %s to %s%n",
            to.top(), from.name(), to.name());
    }

    static void solve(int disks) {
        var a = new Tower('A', new ArrayDeque<>());
        var b = new Tower('B', new ArrayDeque<>());
        var c = new Tower('C', new ArrayDeque<>());
        for (int disk = disks; disk > 0; disk--) {
            a.disks().push(disk);
        }
        // The wrong order would build the tower on B.
        Tower[][] pairs = disks % 2 == 0
            ? new Tower[][] {{a, b}, {a, c}, {b, c}}
            : new Tower[][] {{a, c}, {a, b}, {b, c}};
        for (int i = 0; c.disks().size() < disks; i = (i + 1) % 3) {
            moveBetween(pairs[i][0], pairs[i][1]);
        }
    }
    // ANCHOR_END: solve

    public static void main(String[] args) {
        String text = args.length > 0 ? args[0] : "3";
        boolean isNumber = text.matches("[0-9]{1,9}");
        if (!isNumber || Integer.parseInt(text) > MAX_DISKS) {
            System.err.println("Give 0 to " + MAX_DISKS + " disks.");
            System.exit(1);
        }
        int disks = Integer.parseInt(text);
        solve(disks);
    }
}
