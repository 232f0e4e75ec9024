// The Tower of Hanoi by a loop over three pairs of towers.
//
//     dotnet run ThreePairs.cs 3

// Without this, the build downloads a native compiler.
#:property PublishAot=false

const int MaxDisks = 64;

string text = args.Length > 0 ? args[0] : "3";
if (!int.TryParse(text, out int disks) || disks is < 0 or > MaxDisks)
{
    Console.Error.WriteLine($"Give 0 to {MaxDisks} disks.");
    return 1;
}
Solve(disks);
return 0;

// ANCHOR: solve
static void Solve(int disks)
{
    var towers = new Dictionary<char, Stack<int>>
    {
        ['A'] = new(Enumerable.Range(1, disks).Reverse()),
        ['B'] = new(),
        ['C'] = new(),
    };
    // The wrong order would build the tower on B.
    (char, char)[] pairs = disks % 2 == 0
        ? [('A', 'B'), ('A', 'C'), ('B', 'C')]
        : [('A', 'C'), ('A', 'B'), ('B', 'C')];
    for (int i = 0; towers['C'].Count < disks; i = (i + 1) % 3)
    {
        var (from, to) = pairs[i];
        if (Top(towers[from]) > Top(towers[to]))
        {
            (from, to) = (to, from);
        }
        int disk = towers[from].Pop();
        towers[to].Push(disk);
        Console.WriteLine($"Move disk {disk} from {from} to {to}");
    }
}

// An empty peg takes any disk, as a huge disk would.
static int Top(Stack<int> tower) =>
    tower.TryPeek(out int disk) ? disk : int.MaxValue;
// ANCHOR_END: solve
