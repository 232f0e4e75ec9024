// Three tempting ways to 2^n - 1. Each goes wrong somewhere.
//
//     dotnet run Overflow.cs wide 64

// Without this, the build downloads a native compiler.
#:property PublishAot=false

int n = 0;
bool hasN = args.Length == 2 && int.TryParse(args[1], out n);
string way = hasN ? args[0] : "";
// ANCHOR: ways
string? count = way switch
{
    "int" => $"{(1 << n) - 1}",
    "wide" => $"{(1UL << n) - 1}",
    "float" => $"{Math.Pow(2, n) - 1:F0}",
    _ => null,
};
// ANCHOR_END: ways
if (count is null)
{
    Console.Error.WriteLine("Give int, wide or float, then a number.");
    return 1;
}
Console.WriteLine(count);
return 0;
