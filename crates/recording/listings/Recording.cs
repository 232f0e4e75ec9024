// The Tower of Hanoi, solved into a list of moves.
//
//     dotnet run Recording.cs 3

// Without this, the build downloads a native compiler.
#:property PublishAot=false

// At 8 bytes a move, 26 disks fill 537 MB.
const int MaxDisks = 26;

string text = args.Length > 0 ? args[0] : "3";
if (!int.TryParse(text, out int disks) || disks is < 0 or > MaxDisks)
{
    Console.Error.WriteLine($"Give 0 to {MaxDisks} disks.");
    return 1;
}
foreach (var (disk, from, to) in Solver.Solve(disks))
{
    Console.WriteLine($"Move disk {disk} from {from} to {to}");
}
return 0;

// ANCHOR: solve
readonly record struct Move(int Disk, char From, char To);

static class Solver
{
    static void Record(int disks, char from, char to,
        char spare, List<Move> moves)
    {
        if (disks == 0)
        {
            return;
        }
        Record(disks - 1, from, spare, to, moves);
        moves.Add(new Move(disks, from, to));
        Record(disks - 1, spare, to, from, moves);
    }

    public static List<Move> Solve(int disks)
    {
        // Reserve memory for all 2^n - 1 moves at once.
        var moves = new List<Move>(capacity: (1 << disks) - 1);
        Record(disks, 'A', 'C', 'B', moves);
        return moves;
    }
}
// ANCHOR_END: solve
