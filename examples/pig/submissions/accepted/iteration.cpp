// Value iteration over all positions, for far more rounds than it needs.
#include <algorithm>
#include <cstdio>

int goal, sides;
double wins[30][30][30];

double win(int mine, int theirs, int total) { return mine + total >= goal ? 1 : wins[mine][theirs][total]; }

int main() {
    if (scanf("%d %d", &goal, &sides) != 2) return 1;
    for (int round = 0; round < 500; round++)
        for (int mine = goal - 1; mine >= 0; mine--)
            for (int theirs = goal - 1; theirs >= 0; theirs--)
                for (int total = goal - 1 - mine; total >= 0; total--) {
                    double roll = 1 - win(theirs, mine, 0), hold = total ? 1 - win(theirs, mine + total, 0) : 0;
                    for (int pips = 2; pips <= sides; pips++) roll += win(mine, theirs, total + pips);
                    wins[mine][theirs][total] = std::max(roll / sides, hold);
                }
    printf("%.12f\n", win(0, 0, 0));
}
