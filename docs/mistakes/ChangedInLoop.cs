// Without this, the build downloads a native compiler.
#:property PublishAot=false

List<int> tower = [3, 2, 1];
int sum = 0;
foreach (int disk in tower)
{
    sum += disk;
    // Should wait until the loop has ended.
    tower.RemoveAt(tower.Count - 1);
}
Console.WriteLine(sum);
