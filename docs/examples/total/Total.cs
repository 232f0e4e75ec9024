// A recursion that returns a value.
//
//     dotnet run Total.cs

// Without this, the build downloads a native compiler.
#:property PublishAot=false

Console.WriteLine(Total(3));

static int Total(int n)
{
    if (n == 0)
    {
        return 0;
    }
    return n + Total(n - 1);
}
