#include "pipeline/render/report_page.hpp"

#include <b64/encode.h>
#include <fmt/format.h>

#include <list>
#include <sstream>

#include "base/arithmetic.hpp"
#include "base/text.hpp"
#include "embedded/pipeline.hpp"

namespace rankface::pipeline {
namespace {

std::string imageElement(const std::string& jpeg, std::string_view altText) {
    if (jpeg.empty()) return {};
    std::istringstream bytes(jpeg);
    std::ostringstream digits;
    base64::encoder().encode(bytes, digits);
    return fmt::format(R"(<img alt="{}" src="data:image/jpeg;base64,{}">)", altText,
                       replaceAll(digits.str(), "\n", ""));
}

std::string_view fateOf(const CopyReport::Person& person, const CopyReport& report) {
    if (person.kept) return "visible";
    return report.hides ? "hidden" : "not masked";
}

std::string personItem(int id, const CopyReport::Person& person, const CopyReport& report) {
    std::string times;
    for (const auto& [start, end] : person.times) {
        if (report.isVideo) times += fmt::format("<span>{} to {}</span>", preciseTime(start), preciseTime(end));
    }
    if (report.hides && !person.mixedUpTimes.empty())
        times += fmt::format("<span>but hidden from {}</span>", describeTimes(person.mixedUpTimes));
    const std::string_view style = person.kept ? R"( class="kept")" : "";
    const std::string image = imageElement(person.thumbnail, fmt::format("Person {}", id));
    const std::string name = person.name.empty() ? "" : fmt::format("<span>{}</span>", markupText(person.name));
    return fmt::format("<li{}>{}<b>{}: {}</b>{}{}</li>\n", style, image, id, fateOf(person, report), name, times);
}

std::string doubtfulPlacesOf(const CopyReport& report) {
    if (!report.places || report.places->empty()) return {};
    std::vector<CopyReport::DoubtfulPlace> places = *report.places;
    const auto urgencyOf = [](const CopyReport::DoubtfulPlace& place) { return place.doubt.urgency; };
    std::ranges::stable_sort(places, std::greater(), urgencyOf);
    std::string html = "<h3>Doubtful places, the likeliest first</h3>\n<ul>\n";
    for (const auto& [doubt, thumbnail] : places) {
        const std::string time = report.isVideo ? fmt::format("<b>{}</b>", preciseTime(doubt.time)) : "";
        html += fmt::format("<li>{}{}{}</li>\n", imageElement(thumbnail, "The doubtful place"), time, describe(doubt));
    }
    return html + "</ul>\n";
}

std::string sectionOf(const CopyReport& report) {
    if (report.outcome == CopyReport::Outcome::failed) {
        return fmt::format(
            "<section class=\"none\"><div>\n<h2>{} <small>failed</small></h2>\n<p>{}</p>\n</div></section>\n",
            markupText(report.name), markupText(report.problem));
    }
    const int count = countOf(report.people);
    std::string html =
        fmt::format("<section{}>{}<div>\n<h2>{} <small>{}</small></h2>\n", count == 0 ? R"( class="none")" : "",
                    imageElement(report.overview, "The photo, with its faces marked"), markupText(report.name),
                    report.isVideo ? counted(count, "person", "people") : counted(count, "face"));
    if (report.outcome == CopyReport::Outcome::skipped) html += "<p>Its copy was made earlier, in the same way.</p>\n";
    if (!report.hides) {
        html += report.outcome == CopyReport::Outcome::reviewed
                    ? "<p>No copy was made.</p>\n"
                    : "<p>The copy only marks the faces, and shows them all.</p>\n";
    }
    if (const std::string lost = report.losses.lostText(); !lost.empty())
        html += fmt::format("<p class=\"notice\">This was {}.</p>\n", markupText(lost));
    if (const std::string withheld = withheldIn({&report, 1}); !withheld.empty())
        html += fmt::format("<p>This was {}.</p>\n", markupText(withheld));
    if (count > 0) {
        html += "<ul>\n";
        for (const auto& [id, person] : report.people) html += personItem(id, person, report);
        html += "</ul>\n";
    }
    return html + doubtfulPlacesOf(report) + "</div></section>\n";
}

/// People who look like one another, and are never in the same picture.
struct Group {
    struct Member {
        int id;
        const CopyReport::Person* person;
        const CopyReport* report;
    };

    /// Whether any member is in a picture together with this person.
    [[nodiscard]] bool meets(const Member& other) const {
        const auto inFile = endsByStart.find(other.report);
        if (inFile == endsByStart.end()) return false;
        return std::ranges::any_of(other.person->times, [&](const std::pair<double, double>& times) {
            // The members' times never overlap, so only the last to start before the other's end can overlap it.
            const auto later = inFile->second.upper_bound(times.second);
            return later != inFile->second.begin() && std::prev(later)->second >= times.first;
        });
    }

    void add(const Member& member, const Embedding& embedding) {
        members.push_back(member);
        addTo(sum, embedding);
        endsByStart[member.report].insert(member.person->times.begin(), member.person->times.end());
    }

    std::vector<Member> members;
    Embedding sum{};
    std::map<const CopyReport*, std::map<double, double>> endsByStart;  ///< The times at which a member is there.
};

/// The largest first.
std::list<Group> likelyGroups(const std::vector<CopyReport>& reports) {
    // Only the groups that have grown last are compared, or the time would grow with the square of a crowd.
    constexpr int kMostGroupsCompared = 1000;
    std::list<Group> groups;
    for (const CopyReport& report : reports) {
        for (const auto& [id, person] : report.people) {
            if (!person.embedding) continue;
            const Group::Member member{id, &person, &report};
            auto best = groups.end();
            double most = kLikelySame;
            auto group = groups.begin();
            for (int compared = 0; compared < kMostGroupsCompared && group != groups.end(); ++compared, ++group) {
                const double similarity = cosineSimilarity(group->sum, *person.embedding) / countOf(group->members);
                if (similarity <= most || group->meets(member)) continue;
                best = group;
                most = similarity;
            }
            if (best == groups.end()) best = groups.emplace(groups.end());
            best->add(member, *person.embedding);
            groups.splice(groups.begin(), groups, best);
        }
    }
    groups.reverse();
    groups.sort([](const Group& a, const Group& b) { return a.members.size() > b.members.size(); });
    return groups;
}

std::string groupsOf(const std::vector<CopyReport>& reports) {
    const std::list<Group> groups = likelyGroups(reports);
    std::string html;
    for (const Group& group : groups) {
        std::set<int> ids;
        std::string items;
        for (const auto& [id, person, report] : group.members) {
            if (ids.insert(id).second) items += personItem(id, *person, *report);
        }
        if (ids.size() > 1)
            html += fmt::format("<p><code>--keep {}</code></p>\n<ul>\n{}</ul>\n", fmt::join(ids, ","), items);
    }
    if (html.empty()) return {};
    return "<section><div>\n<h2>Likely the same person</h2>\n"
           "<p>These are guesses. Look at every face before you keep a group.</p>\n" +
           html + "</div></section>\n";
}

}  // namespace

std::string reportPage(const std::vector<CopyReport>& reports) {
    std::string html = fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>rankface report</title>
<style>
{}</style>
<h1>Faces and doubtful places</h1>
<p>{}.</p>
<p class="notice"><b>This page shows the faces unmasked.</b> Do not publish it with the copy. It cannot list a face that
was missed altogether, so look through the copy too.</p>
)",
                                   embedded::report_css, summaryOf(reports));
    html += groupsOf(reports);
    for (const CopyReport& report : reports) html += sectionOf(report);
    return html + "</html>\n";
}

}  // namespace rankface::pipeline
