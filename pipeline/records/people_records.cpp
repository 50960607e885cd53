#include "pipeline/records/people_records.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/arithmetic.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace rankface::pipeline {
namespace {

double printedSeconds(double seconds) {
    return rounded(seconds, 6);
}

std::string staysAsCsv(const std::string& source, int id, const std::vector<Stay>& stays) {
    std::string rows;
    for (const Stay& stay : stays) {
        rows += fmt::format("{},{},{},{},{}\n", csvText(source), id, printedSeconds(stay.start),
                            printedSeconds(stay.end), printedSeconds(stay.seconds()));
    }
    return rows;
}

std::string staysAsJson(const std::string& source, int id, const std::vector<Stay>& stays) {
    Json times = Json::array();
    for (const Stay& stay : stays) times.push_back({printedSeconds(stay.start), printedSeconds(stay.end)});
    return jsonText({{"source", validUtf8(source)},
                     {"id", id},
                     {"start", printedSeconds(stays.front().start)},
                     {"end", printedSeconds(stays.back().end)},
                     {"seconds", printedSeconds(secondsOnScreen(stays))},
                     {"times", std::move(times)}});
}

}  // namespace

std::string formatEvent(const std::string& source, const PresenceEvent& event) {
    Json line{{"event", event.kind == PresenceEvent::Kind::enter ? "enter" : "leave"},
              {"time", printedSeconds(event.time)},
              {"id", event.id}};
    if (!source.empty()) line["source"] = validUtf8(source);
    return jsonText(line);
}

std::string summaryHeader(RecordFormat format) {
    return format.csv ? "source,id,start,end,seconds\n" : "";
}

std::string formatSummary(RecordFormat format, const std::string& source,
                          const std::map<int, std::vector<Stay>>& staysById) {
    std::string text;
    for (const auto& [id, stays] : staysById)
        text += format.csv ? staysAsCsv(source, id, stays) : staysAsJson(source, id, stays);
    return text;
}

}  // namespace rankface::pipeline
