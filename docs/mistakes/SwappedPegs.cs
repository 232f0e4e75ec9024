// Without this, the build downloads a native compiler.
#:property PublishAot=false

static void PrintPlan(char from, char to, char spare) =>
    Console.WriteLine(
        $"From {from} to {to}, with {spare} as the spare");

PrintPlan('A', 'B', 'C'); // Should be 'A', 'C', 'B'.
