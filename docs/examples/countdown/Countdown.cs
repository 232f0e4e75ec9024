// A recursion with one inner call.
//
//     dotnet run Countdown.cs

// Without this, the build downloads a native compiler.
#:property PublishAot=false

Countdown(3);

static void Countdown(int n)
{
    if (n == 0)
    {
        return;
    }
    Console.WriteLine($"before {n}");
    Countdown(n - 1);
    Console.WriteLine($"after {n}");
}
