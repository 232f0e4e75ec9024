// The Tower of Hanoi as an iterator that LINQ queries.
//
//     dotnet run Iterator.cs 3

// Without this, the build downloads a native compiler.
#:property PublishAot=false

const int MaxDisks = 64;

string text = args.Length > 0 ? args[0] : "3";
if (!int.TryParse(text, out int disks) || disks is < 0 or > MaxDisks)
{
    Console.Error.WriteLine($"Give 0 to {MaxDisks} disks.");
    return 1;
}
foreach (string line in Lines(Moves(disks, 'A', 'C', 'B')))
{
    Console.WriteLine(line);
}
return 0;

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

// A LINQ query is lazy too: it asks for one move at a time.
static IEnumerable<string> Lines(IEnumerable<Move> moves) =>
    from move in moves
    select $"Move disk {move.Disk} from {move.From} to {move.To}";

readonly record struct Move(int Disk, char From, char To);
// ANCHOR_END: solve
