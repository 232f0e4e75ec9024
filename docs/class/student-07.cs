Hanoi(int.Parse(args[0]), "left", "right", "middle");

static void Hanoi(int n, string start, string goal, string spare)
{
    if (n == 0) return;
    Hanoi(n - 1, start, spare, goal);
    Console.WriteLine($"Disk {n}: {start} to {goal}");
    Hanoi(n - 1, spare, goal, start);
}
