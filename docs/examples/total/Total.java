// A recursion that returns a value.
//
//     java Total.java

public class Total {
    static int total(int n) {
        if (n == 0) {
            return 0;
        }
        return n + total(n - 1);
    }

    public static void main(String[] args) {
        System.out.println(total(3));
    }
}
