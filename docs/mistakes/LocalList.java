import java.util.List;

public class LocalList {
    static List<String> solve() {
        List<String> moves = List.of("A to C");
        return moves; // This is a reference.
    }

    public static void main(String[] args) {
        System.out.println(solve().get(0));
    }
}
