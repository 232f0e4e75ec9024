// The second inner call, turned into a loop.
//
//     dotnet run TailCall.cs

// Without this, the build downloads a native compiler.
#:property PublishAot=false

MoveTower(2, 'A', 'C', 'B');

// ANCHOR: example
static void MoveTower(int disks, char from, char to, char spare)
{
    while (disks > 0)
    {
        MoveTower(disks - 1, from, spare, to);
        Console.WriteLine(
            $"Move disk {disks} from {from} to {to}");
        disks--;
        (from, spare) = (spare, from);
    }
}
// ANCHOR_END: example
