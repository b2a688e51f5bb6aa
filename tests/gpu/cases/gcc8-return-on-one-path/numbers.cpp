#include <sstream>
#include <string>
#include <vector>

// No caller looks at the result.
bool parse(const std::string &text, std::vector<int> &out) {
    std::istringstream in(text);
    if (text.empty())
        return false;
    for (int n; in >> n;)
        out.push_back(n);
}
