// The Tower of Hanoi, read off the bits of each move's number.
//
//     dotnet run BitTrick.cs 3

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
static void PrintMove(int disks, ulong k)
{
    int zeros = (int)ulong.TrailingZeroCount(k);
    int disk = zeros + 1;
    // Drop the zeros, and then the last 1.
    ulong earlier = k >> zeros >> 1;
    string circle = disk % 2 == disks % 2 ? "ACB" : "ABC";
    char from = circle[(int)(earlier % 3)];
    char to = circle[(int)((earlier + 1) % 3)];
    Console.WriteLine($"Move disk {disk} from {from} to {to}");
}

static void Solve(int disks)
{
    ulong last = 0;
    for (int i = 0; i < disks; i++)
    {
        last = 2 * last + 1;
    }
    ulong k = 0;
    while (k != last)
    {
        k++;
        PrintMove(disks, k);
    }
}
// ANCHOR_END: solve
