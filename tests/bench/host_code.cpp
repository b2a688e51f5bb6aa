// Times ordinary host code, for the options that the repairs of a missing return and of `if (this)` add.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <map>
#include <vector>

int main() {
    double best = 1e9;
    size_t kinds = 0;
    for (int round = 0; round < 7; round++) {
        auto start = std::chrono::steady_clock::now();
        std::vector<unsigned> values(1 << 20);
        std::map<unsigned, int> counts;
        for (size_t i = 0; i < values.size(); i++) {
            values[i] = (unsigned)i * 2654435761U;
            counts[values[i] % 4096]++;
        }
        std::sort(values.begin(), values.end());
        kinds += counts.size() + values[0];
        best =
            std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    printf("%.1f\n", best);
    return !kinds;
}
