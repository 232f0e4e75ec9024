// The Tower of Hanoi, with each move told to a list of observers.
//
//     g++ -std=c++17 observer.cpp -o observer
//     ./observer 3

#include <charconv>
#include <iostream>
#include <memory>
#include <string_view>
#include <vector>

constexpr int max_disks = 64;

struct Move {
    int disk;
    char from, to;
};

void print_move(Move move) {
    std::cout << "Move disk " << move.disk << " from "
              << move.from << " to " << move.to << '\n';
}

// ANCHOR: solve
class Observer {
public:
    virtual ~Observer() = default;
    virtual void on_move(Move move) = 0;
    virtual void on_end() const = 0;
};

class Printer : public Observer {
public:
    void on_move(Move move) override { print_move(move); }
    void on_end() const override {}
};

using Observers = std::vector<std::unique_ptr<Observer>>;

void move_tower(int disks, char from, char to, char spare,
                const Observers& observers) {
    if (disks == 0) {
        return;
    }
    move_tower(disks - 1, from, spare, to, observers);
    for (const auto& observer : observers) {
        observer->on_move({disks, from, to});
    }
    move_tower(disks - 1, spare, to, from, observers);
}

void solve(int disks, const Observers& observers) {
    move_tower(disks, 'A', 'C', 'B', observers);
    for (const auto& observer : observers) {
        observer->on_end();
    }
}
// ANCHOR_END: solve

// ANCHOR: example
class Counter : public Observer {
public:
    void on_move(Move) override { ++count; }

    void on_end() const override {
        std::cout << "Solved in " << count << " moves\n";
    }

private:
    int count = 0;
};

void example() {
    Observers observers;
    observers.push_back(std::make_unique<Printer>());
    observers.push_back(std::make_unique<Counter>());
    solve(2, observers);
}
// ANCHOR_END: example

int main(int argc, char* argv[]) {
    const std::string_view text = argc > 1 ? argv[1] : "3";
    if (text == "example") {
        example();
        return 0;
    }
    const char* const end = text.data() + text.size();
    int disks = 0;
    const auto parsed = std::from_chars(text.data(), end, disks);
    if (parsed.ec != std::errc{} || parsed.ptr != end
        || disks < 0 || disks > max_disks) {
        std::cerr << "Give 0 to " << max_disks << " disks.\n";
        return 1;
    }
    Observers observers;
    observers.push_back(std::make_unique<Printer>());
    solve(disks, observers);
}
