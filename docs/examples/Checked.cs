// `checked` guards additions, but not shifts.

// Without this, the build downloads a native compiler.
#:property PublishAot=false

int disks = 64;
Console.WriteLine($"shift: {checked((1UL << disks) - 1)}");

ulong moves = ulong.MaxValue;
Console.WriteLine($"one more: {moves + 1}");
try
{
    Console.WriteLine(checked(moves + 1));
}
catch (OverflowException error)
{
    Console.WriteLine($"one more, checked: {error.GetType()}");
}
