public class ForgottenCase {
    enum Peg { A, B, C }

    static String role(Peg peg) {
        return switch (peg) {
            case A -> "start";
            case B -> "spare";
            // C should give "goal".
        };
    }

    public static void main(String[] args) {
        System.out.println(role(Peg.C));
    }
}
