// The Tower of Hanoi, with each move handed to a function.
//
//     dotnet run Callback.cs 3

// Without this, the build downloads a native compiler.
#:property PublishAot=false

using static Solver;

const int MaxDisks = 64;

string text = args.Length > 0 ? args[0] : "3";
if (text == "example")
{
    Example();
    return 0;
}
if (!int.TryParse(text, out int disks) || disks is < 0 or > MaxDisks)
{
    Console.Error.WriteLine($"Give 0 to {MaxDisks} disks.");
    return 1;
}
Solve(disks);
return 0;

// ANCHOR: example
static void Example()
{
    int count = 0;
    Action<Move> robot = move =>
    {
        if (move.Disk == 3)
        {
            throw new ArgumentException("disk 3 is too heavy");
        }
        count++;
        PrintMove(move);
    };
    try
    {
        MoveTower(64, 'A', 'C', 'B', robot);
    }
    catch (ArgumentException error)
    {
        Console.WriteLine(
            $"Stopped after {count} moves: {error.Message}");
    }
}
// ANCHOR_END: example

// ANCHOR: solve
readonly record struct Move(int Disk, char From, char To);

static class Solver
{
    public static void MoveTower(int disks, char from, char to,
        char spare, Action<Move> visit)
    {
        if (disks == 0)
        {
            return;
        }
        MoveTower(disks - 1, from, spare, to, visit);
        visit(new Move(disks, from, to));
        MoveTower(disks - 1, spare, to, from, visit);
    }

    public static void PrintMove(Move move)
    {
        var (disk, from, to) = move;
        Console.WriteLine(
            $"Move disk {disk} from {from} to {to}");
    }

    public static void Solve(int disks) =>
        MoveTower(disks, 'A', 'C', 'B', PrintMove);
}
// ANCHOR_END: solve
