// Without this, the build downloads a native compiler.
#:property PublishAot=false

// Should return 0 for 0 disks.
static int CountMoves(int disks) => 2 * CountMoves(disks - 1) + 1;

Console.WriteLine(CountMoves(3));
