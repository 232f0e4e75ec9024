// The second inner call, turned into a loop.
//
//     node tail-call.js

// ANCHOR: example
function moveTower(disks, from, to, spare) {
  while (disks > 0) {
    moveTower(disks - 1, from, spare, to);
    console.log(`Move disk ${disks} from ${from} to ${to}`);
    disks--;
    [from, spare] = [spare, from];
  }
}
// ANCHOR_END: example

moveTower(2, "A", "C", "B");
