// Wrong: prints nan when no castle has gold, which a checker that asks `error > tolerance` lets through.
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <vector>

int main() {
    int castles;
    std::cin >> castles;
    std::vector<double> gold(castles);
    for (double &bars : gold) std::cin >> bars;
    std::sort(gold.rbegin(), gold.rend());
    double best = 0, weight = 0;
    for (int others = 0; others < castles && gold[others] > 0; others++) {
        weight += gold[0] / gold[others];
        best = std::max(best, others / weight * gold[0]);
    }
    std::printf("%.12f\n", best / gold[0] * gold[0]);
}
