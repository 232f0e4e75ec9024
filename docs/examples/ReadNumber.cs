// Without this, the build downloads a native compiler.
#:property PublishAot=false

Console.WriteLine(int.TryParse("3x", out _));
try
{
    int.Parse("3x");
}
catch (FormatException error)
{
    Console.WriteLine(error.GetType());
}
