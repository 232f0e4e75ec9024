// A recursion that returns a value.
//
//     node total.js

function total(n) {
  if (n === 0) {
    return 0;
  }
  return n + total(n - 1);
}

console.log(total(3));
