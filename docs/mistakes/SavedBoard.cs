// Without this, the build downloads a native compiler.
#:property PublishAot=false

List<int>[] board = [[3, 2, 1], [], []];
List<int>[][] history = [board]; // Should save a copy.
board[0].RemoveAt(2);
Console.WriteLine($"{history[0][0].Count} disks were on A");
