// Without this, the build downloads a native compiler.
#:property PublishAot=false

static string Role(Peg peg) => peg switch
{
    Peg.A => "start",
    Peg.B => "spare",
    // C should give "goal".
};

Console.WriteLine(Role(Peg.C));

enum Peg { A, B, C }
