// A recursion with one inner call.
//
//     java Countdown.java

public class Countdown {
    static void countdown(int n) {
        if (n == 0) {
            return;
        }
        System.out.println("before " + n);
        countdown(n - 1);
        System.out.println("after " + n);
    }

    public static void main(String[] args) {
        countdown(3);
    }
}
