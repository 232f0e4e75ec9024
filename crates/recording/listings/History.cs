// The Tower of Hanoi, read from a history of saved boards.
//
//     dotnet run History.cs 3

// Without this, the build downloads a native compiler.
#:property PublishAot=false

// Every board stays in memory, and 20 disks make a million.
const int MaxDisks = 20;

string text = args.Length > 0 ? args[0] : "3";
if (!int.TryParse(text, out int disks) || disks is < 0 or > MaxDisks)
{
    Console.Error.WriteLine($"Give 0 to {MaxDisks} disks.");
    return 1;
}
var history = Solve(disks);
for (int i = 1; i < history.Count; i++)
{
    PrintMove(history[i - 1], history[i]);
}
return 0;

// ANCHOR: solve
static List<int>[] Copy(List<int>[] board) =>
    board.Select(tower => tower.ToList()).ToArray();

static void Play(int disks, int from, int to, int spare,
    List<int>[] board, List<List<int>[]> history)
{
    if (disks == 0)
    {
        return;
    }
    Play(disks - 1, from, spare, to, board, history);
    board[from].RemoveAt(board[from].Count - 1);
    board[to].Add(disks);
    history.Add(Copy(board));
    Play(disks - 1, spare, to, from, board, history);
}

static List<List<int>[]> Solve(int disks)
{
    List<int>[] board =
        [Enumerable.Range(1, disks).Reverse().ToList(), [], []];
    List<List<int>[]> history = [Copy(board)];
    Play(disks, 0, 2, 1, board, history);
    return history;
}
// ANCHOR_END: solve

// One tower got shorter, and one got taller.
static void PrintMove(List<int>[] before, List<int>[] after)
{
    int[] pegs = [0, 1, 2];
    int from = pegs.First(p => after[p].Count < before[p].Count);
    int to = pegs.First(p => after[p].Count > before[p].Count);
    int disk = after[to].Last();
    Console.WriteLine(
        $"Move disk {disk} from {"ABC"[from]} to {"ABC"[to]}");
}
