// Without this, the build downloads a native compiler.
#:property PublishAot=false

static List<string> Solve()
{
    List<string> moves = ["A to C"];
    return moves; // This is a reference.
}

Console.WriteLine(Solve()[0]);
