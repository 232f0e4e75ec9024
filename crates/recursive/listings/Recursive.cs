// The Tower of Hanoi by recursion.
//
//     dotnet run Recursive.cs 3

// Without this, the build downloads a native compiler.
#:property PublishAot=false

const int MaxDisks = 64;

string text = args.Length > 0 ? args[0] : "3";
if (!int.TryParse(text, out int disks) || disks is < 0 or > MaxDisks)
{
    Console.Error.WriteLine($"Give 0 to {MaxDisks} disks.");
    return 1;
}
MoveTower(disks, 'A', 'C', 'B');
return 0;

// ANCHOR: solve
static void MoveTower(int disks, char from, char to, char spare)
{
    if (disks == 0)
    {
        return;
    }
    MoveTower(disks - 1, from, spare, to);
    Console.WriteLine($"Move disk {disks} from {from} to {to}");
    MoveTower(disks - 1, spare, to, from);
}
// ANCHOR_END: solve
