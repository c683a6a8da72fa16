// Regular expressions, containers and streams: C++ that no tuning has looked at.
#include <iostream>
#include <map>
#include <regex>
#include <sstream>
#include <unordered_map>

int main() {
  std::string text = "one 1 two 22 three 333";
  std::regex pair(R"((\w+) (\d+))");
  std::map<std::string, int> sorted;
  std::unordered_map<int, std::string> reversed;
  for (std::sregex_iterator at(text.begin(), text.end(), pair), end; at != end; ++at) {
    sorted[(*at)[1]] = std::stoi((*at)[2]);
    reversed[std::stoi((*at)[2])] = (*at)[1];
  }
  std::ostringstream out;
  for (auto &[word, number] : sorted) out << word << '=' << number << reversed[number] << ' ';
  std::cout << std::regex_replace(out.str(), std::regex("[aeiou]"), "_") << '\n';
}
