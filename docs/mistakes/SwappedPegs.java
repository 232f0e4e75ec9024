public class SwappedPegs {
    static void printPlan(char from, char to, char spare) {
        System.out.printf(
            "From %s to %s, with %s as the spare%n",
            from, to, spare);
    }

    public static void main(String[] args) {
        printPlan('A', 'B', 'C'); // Should be 'A', 'C', 'B'.
    }
}
