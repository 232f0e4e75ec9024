// This does not compile. The compiler says:
//
//     error: static assertion failed

// The move of the largest disk has been forgotten.
constexpr unsigned long long count_moves(int disks) {
    return disks <= 1 ? 1 : 2 * count_moves(disks - 1);
}

static_assert(count_moves(3) == 7);

int main() {}
