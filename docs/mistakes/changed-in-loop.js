const tower = [3, 2, 1];
let sum = 0;
for (const disk of tower) {
  sum += disk;
  tower.pop(); // Should wait until the loop has ended.
}
console.log(sum);
