// A recursion with one inner call.
//
//     node countdown.js

// ANCHOR: example
function countdown(n) {
  if (n === 0) {
    return;
  }
  console.log(`before ${n}`);
  countdown(n - 1);
  console.log(`after ${n}`);
}
// ANCHOR_END: example

countdown(3);
