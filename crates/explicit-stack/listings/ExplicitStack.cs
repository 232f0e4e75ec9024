// The Tower of Hanoi with the call stack kept by hand.
//
//     dotnet run ExplicitStack.cs 3

// Without this, the build downloads a native compiler.
#:property PublishAot=false

const int MaxDisks = 64;

string text = args.Length > 0 ? args[0] : "3";
if (!int.TryParse(text, out int disks) || disks is < 0 or > MaxDisks)
{
    Console.Error.WriteLine($"Give 0 to {MaxDisks} disks.");
    return 1;
}
Solver.Solve(disks);
return 0;

// ANCHOR: solve
abstract record Frame;
record Tower(int Disks, char From, char To, char Spare) : Frame;
record Disk(int Number, char From, char To) : Frame;

static class Solver
{
    public static void Solve(int disks)
    {
        var stack = new Stack<Frame>();
        stack.Push(new Tower(disks, 'A', 'C', 'B'));
        while (stack.TryPop(out Frame? frame))
        {
            switch (frame)
            {
                case Disk(var n, var from, var to):
                    Console.WriteLine(
                        $"Move disk {n} from {from} to {to}");
                    break;
                case Tower(0, _, _, _):
                    break;
                case Tower(var n, var from, var to, var spare):
                    // Push the last step first.
                    stack.Push(new Tower(n - 1, spare, to, from));
                    stack.Push(new Disk(n, from, to));
                    stack.Push(new Tower(n - 1, from, spare, to));
                    break;
            }
        }
    }
}
// ANCHOR_END: solve
