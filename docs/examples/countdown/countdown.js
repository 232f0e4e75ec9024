// A recursion with one inner call.
//
//     node countdown.js

function countdown(n) {
  if (n === 0) {
    return;
  }
  console.log(`before ${n}`);
  countdown(n - 1);
  console.log(`after ${n}`);
}

countdown(3);
