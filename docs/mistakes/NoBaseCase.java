public class NoBaseCase {
    static int countMoves(int disks) {
        // Should return 0 for 0 disks.
        return 2 * countMoves(disks - 1) + 1;
    }

    public static void main(String[] args) {
        System.out.println(countMoves(3));
    }
}
