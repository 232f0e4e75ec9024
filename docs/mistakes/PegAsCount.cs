#:property PublishAot=false

static int SmallerDisks(int disks) => disks - 1;

Console.WriteLine(SmallerDisks('A')); // Should be 3, not 'A'.
