// This does not compile. The compiler says:
//
//     error: overflow in constant expression

// Unsigned, the shift is good to 63 disks.
static_assert((1ULL << 63) - 1 == 9223372036854775807);

// Signed, 1LL << 63 is the lowest number: nothing is one less.
constexpr long long moves = (1LL << 63) - 1;

int main() {}
