// The Tower of Hanoi, read off the bits of each move's number.
//
//     java BitTrick.java 3

public class BitTrick {
    static final int MAX_DISKS = 64;

    // ANCHOR: solve
    static void printMove(int disks, long k) {
        int zeros = Long.numberOfTrailingZeros(k);
        int disk = zeros + 1;
        // Drop the zeros, and then the last 1.
        long earlier = k >>> zeros >>> 1;
        String circle = disk % 2 == disks % 2 ? "ACB" : "ABC";
        int place = (int) (earlier % 3);
        char from = circle.charAt(place);
        char to = circle.charAt((place + 1) % 3);
        System.out.printf(
            "Move disk %s from %s to %s%n", disk, from, to);
    }

    static void solve(int disks) {
        long last = 0;
        for (int i = 0; i < disks; i++) {
            last = 2 * last + 1;
        }
        long k = 0;
        while (k != last) {
            k++;
            printMove(disks, k);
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
