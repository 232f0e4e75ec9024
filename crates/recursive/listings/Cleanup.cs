// The Tower of Hanoi, written to a log that is always closed.
//
//     dotnet run Cleanup.cs 3

// Without this, the build downloads a native compiler.
#:property PublishAot=false

using System.Text;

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
Solver.Solve(disks, isStuck: false);
return 0;

// ANCHOR: example
static void Example()
{
    try
    {
        Solver.Solve(3, isStuck: true);
    }
    catch (InvalidOperationException error)
    {
        Console.WriteLine($"Stopped: {error.Message}");
    }
}
// ANCHOR_END: example

// ANCHOR: solve
sealed class Log(TextWriter output) : IDisposable
{
    private const int MaxWaiting = 1000;
    private readonly StringBuilder text = new();

    public void Add(int disk, char from, char to)
    {
        text.AppendLine($"Move disk {disk} from {from} to {to}");
        if (text.Length > MaxWaiting)
        {
            output.Write(text);
            text.Clear();
        }
    }

    public void Dispose()
    {
        output.Write(text);
        text.Clear();
    }
}

static class Solver
{
    public static void Solve(int disks, bool isStuck)
    {
        using var log = new Log(Console.Out);
        if (disks == 0)
        {
            return;
        }
        MoveTower(disks - 1, 'A', 'B', 'C', log);
        if (isStuck)
        {
            throw new InvalidOperationException(
                "the largest disk is stuck");
        }
        log.Add(disks, 'A', 'C');
        MoveTower(disks - 1, 'B', 'C', 'A', log);
    }
    // ANCHOR_END: solve

    static void MoveTower(
        int disks, char from, char to, char spare, Log log)
    {
        if (disks == 0)
        {
            return;
        }
        MoveTower(disks - 1, from, spare, to, log);
        log.Add(disks, from, to);
        MoveTower(disks - 1, spare, to, from, log);
    }
}
