// Without this, the build downloads a native compiler.
#:property PublishAot=false

var tower = new Stack<int>();
// Should check that there is a disk.
int disk = tower.Pop();
Console.WriteLine($"Move disk {disk}");
