// The Tower of Hanoi as an iterator that LINQ queries.
// A second argument names a disk, and hides the smaller disks.
//
//     dotnet run Iterator.cs 3

// Without this, the build downloads a native compiler.
#:property PublishAot=false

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
if (!int.TryParse(args.Length > 1 ? args[1] : "1", out int smallest))
{
    Console.Error.WriteLine("Give a disk as the second argument.");
    return 1;
}
foreach (Move move in LargeMoves(disks, smallest))
{
    PrintMove(move);
}
return 0;

static void PrintMove(Move move)
{
    var (disk, from, to) = move;
    Console.WriteLine($"Move disk {disk} from {from} to {to}");
}

// ANCHOR: example
static IEnumerable<Move> LargeMoves(int disks, int smallest) =>
    Moves(disks, 'A', 'C', 'B').Where(m => m.Disk >= smallest);

static void Example()
{
    foreach (Move move in LargeMoves(64, 5).Take(3))
    {
        PrintMove(move);
    }
}
// ANCHOR_END: example

// ANCHOR: solve
static IEnumerable<Move> Moves(
    int disks, char from, char to, char spare)
{
    if (disks == 0)
    {
        yield break;
    }
    foreach (Move move in Moves(disks - 1, from, spare, to))
    {
        yield return move;
    }
    yield return new Move(disks, from, to);
    foreach (Move move in Moves(disks - 1, spare, to, from))
    {
        yield return move;
    }
}
// ANCHOR_END: solve

readonly record struct Move(int Disk, char From, char To);
