const tower = [];
// Should check that there is a disk.
const disk = tower.pop();
console.log(`Move disk ${disk}`);
