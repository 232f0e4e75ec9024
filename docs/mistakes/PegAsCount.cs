// Without this, the build downloads a native compiler.
#:property PublishAot=false

static int SmallerDisks(int disks) => disks - 1;

Console.WriteLine(SmallerDisks('A')); // Should be 3, not 'A'.
