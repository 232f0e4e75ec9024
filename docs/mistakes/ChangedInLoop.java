import java.util.ArrayList;
import java.util.List;

public class ChangedInLoop {
    public static void main(String[] args) {
        var tower = new ArrayList<>(List.of(3, 2, 1));
        int sum = 0;
        for (int disk : tower) {
            sum += disk;
            // Should wait until the loop has ended.
            tower.remove(tower.size() - 1);
        }
        System.out.println(sum);
    }
}
