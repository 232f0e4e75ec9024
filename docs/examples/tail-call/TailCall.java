// The second inner call, turned into a loop.
//
//     java TailCall.java

public class TailCall {
    // ANCHOR: example
    static void moveTower(int disks, char from, char to, char spare) {
        while (disks > 0) {
            moveTower(disks - 1, from, spare, to);
            System.out.printf(
                "Move disk %s from %s to %s%n", disks, from, to);
            disks--;
            char oldFrom = from;
            from = spare;
            spare = oldFrom;
        }
    }
    // ANCHOR_END: example

    public static void main(String[] args) {
        moveTower(2, 'A', 'C', 'B');
    }
}
