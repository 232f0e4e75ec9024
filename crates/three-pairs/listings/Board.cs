// The Tower of Hanoi on a board that refuses an illegal move.
//
//     dotnet run Board.cs 3

// Without this, the build downloads a native compiler.
#:property PublishAot=false

using static Peg;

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

// Makes and prints the move, if the board allows it.
static bool TryMove(Board board, Peg from, Peg to)
{
    if (board.Apply(from, to) is not Moved(var disk))
    {
        return false;
    }
    Console.WriteLine($"Move disk {disk} from {from} to {to}");
    return true;
}

static void Solve(int disks)
{
    var board = new Board(disks);
    (Peg, Peg)[] odd = [(A, C), (A, B), (B, C)];
    (Peg, Peg)[] even = [(A, B), (A, C), (B, C)];
    var pairs = disks % 2 == 1 ? odd : even;
    int turn = 0;
    while (board.Top(A) is not null || board.Top(B) is not null)
    {
        var (one, other) = pairs[turn];
        if (!TryMove(board, one, other))
        {
            TryMove(board, other, one);
        }
        turn = (turn + 1) % 3;
    }
}

// ANCHOR: example
static string Explain(Outcome outcome) => outcome switch
{
    Moved(var disk) => $"Disk {disk} has moved.",
    EmptyPeg(var peg) => $"Peg {peg} is empty.",
    LargerOnSmaller(var disk, var smaller) =>
        $"Disk {disk} cannot go on disk {smaller}.",
    _ => throw new ArgumentException("Unknown outcome"),
};

static void Example()
{
    var board = new Board(3);
    Console.WriteLine(Explain(board.Apply(A, C)));
    Console.WriteLine(Explain(board.Apply(A, C)));
    Console.WriteLine(Explain(board.Apply(B, C)));
}
// ANCHOR_END: example

// ANCHOR: solve
enum Peg { A, B, C }

abstract record Outcome;
record Moved(int Disk) : Outcome;
record EmptyPeg(Peg Peg) : Outcome;
record LargerOnSmaller(int Disk, int Smaller) : Outcome;

class Board(int disks)
{
    readonly Dictionary<Peg, Stack<int>> towers = new()
    {
        [A] = new(Enumerable.Range(1, disks).Reverse()),
        [B] = new(),
        [C] = new(),
    };

    public int? Top(Peg peg) =>
        towers[peg].Count > 0 ? towers[peg].Peek() : null;

    public Outcome Apply(Peg from, Peg to)
    {
        if (Top(from) is not int disk)
        {
            return new EmptyPeg(from);
        }
        if (Top(to) is int below && below < disk)
        {
            return new LargerOnSmaller(disk, below);
        }
        towers[to].Push(towers[from].Pop());
        return new Moved(disk);
    }
}
// ANCHOR_END: solve
