// Three tempting ways to 2^n - 1. Each goes wrong somewhere.
//
//     java Overflow.java wide 64

import java.util.Locale;

public class Overflow {
    public static void main(String[] args) {
        if (!String.join(" ", args).matches("(int|wide|float) \\d{1,9}")) {
            System.err.println("Give int, wide or float, then a number.");
            System.exit(1);
        }
        String way = args[0];
        int n = Integer.parseInt(args[1]);
        // ANCHOR: ways
        switch (way) {
            case "int" -> System.out.println((1 << n) - 1);
            case "wide" -> System.out.println((1L << n) - 1);
            case "float" -> System.out.printf(
                Locale.ROOT, "%.0f%n", Math.pow(2, n) - 1);
        }
        // ANCHOR_END: ways
    }
}
