// This does not compile. The compiler says:
//
//     must be final or effectively final

public class Captured {
    public static void main(String[] args) {
        int count = 0;
        Runnable countMove = () -> count++;
        countMove.run();
    }
}
