function smallerDisks(disks) {
  return disks - 1;
}

console.log(smallerDisks("A")); // Should be 3, not "A".
