// The king holds Hagar to v if guarding each castle with chance 1 - v / gold takes one battalion at most.
#include <cstdio>
#include <iostream>
#include <vector>

int main() {
    int castles;
    std::cin >> castles;
    std::vector<int> gold(castles);
    for (int &bars : gold) std::cin >> bars;
    double low = 0, high = 40;
    for (int step = 0; step < 100; step++) {
        double middle = (low + high) / 2, needed = 0;
        for (int bars : gold) {
            if (bars > middle) needed += 1 - middle / bars;
        }
        (needed <= 1 ? high : low) = middle;
    }
    std::printf("%.12e\n", high);
}
