import java.util.ArrayDeque;

public class EmptyPeg {
    public static void main(String[] args) {
        var tower = new ArrayDeque<Integer>();
        // Should check that there is a disk.
        int disk = tower.pop();
        System.out.println("Move disk " + disk);
    }
}
