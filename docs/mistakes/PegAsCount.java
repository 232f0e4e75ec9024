public class PegAsCount {
    static int smallerDisks(int disks) {
        return disks - 1;
    }

    public static void main(String[] args) {
        // Should be 3, not 'A'.
        System.out.println(smallerDisks('A'));
    }
}
