import java.util.ArrayList;
import java.util.List;

public class SavedBoard {
    public static void main(String[] args) {
        List<List<Integer>> board = List.of(
            new ArrayList<>(List.of(3, 2, 1)),
            new ArrayList<>(), new ArrayList<>());
        var history = List.of(board); // Should save a copy.
        List<Integer> tower = board.get(0);
        tower.remove(tower.size() - 1);
        int height = history.get(0).get(0).size();
        System.out.println(height + " disks were on A");
    }
}
