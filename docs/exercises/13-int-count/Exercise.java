// The recurrence is right, and the count still goes wrong.

public class Exercise {
    static int countMoves(int disks) {
        return disks == 0 ? 0 : 2 * countMoves(disks - 1) + 1;
    }

    public static void main(String[] args) {
        if (args.length != 1 || !args[0].matches("[0-9]{1,2}")) {
            System.err.println("Give 0 to 99 disks.");
            System.exit(1);
        }
        System.out.println(countMoves(Integer.parseInt(args[0])));
    }
}
