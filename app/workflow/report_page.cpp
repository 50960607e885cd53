#include "app/workflow/report_page.hpp"

#include <b64/encode.h>
#include <fmt/core.h>

#include <sstream>

#include "base/arithmetic.hpp"
#include "base/text.hpp"
#include "embedded/workflow.hpp"

namespace rankface::workflow {
namespace {

std::string imageElement(const std::string& jpeg, std::string_view description) {
    if (jpeg.empty()) return {};
    std::istringstream bytes(jpeg);
    std::ostringstream digits;
    base64::encoder().encode(bytes, digits);
    return fmt::format(R"(<img alt="{}" src="data:image/jpeg;base64,{}">)", description,
                       replaceAll(digits.str(), "\n", ""));
}

/// Such as "1:02.4".
std::string preciseTime(double seconds) {
    const auto tenths = static_cast<std::int64_t>(std::max(seconds, 0.0) * 10 + 1e-3);
    const std::int64_t whole = tenths / 10;
    return fmt::format("{}.{}", clockTime(static_cast<double>(whole)), tenths % 10);
}

std::string personItem(int id, const Review::Person& person, const Review& review) {
    std::string times;
    for (const auto& [start, end] : person.times) {
        if (review.isVideo) times += fmt::format("<span>{} to {}</span>", preciseTime(start), preciseTime(end));
    }
    return fmt::format("<li{}>{}<b>{}: {}</b>{}</li>\n", person.kept ? R"( class="kept")" : "",
                       imageElement(person.thumbnail, fmt::format("Person {}", id)), id,
                       person.kept    ? "visible"
                       : review.hides ? "hidden"
                                      : "not masked",
                       times);
}

std::string sectionOf(const Review& review) {
    if (review.outcome == Review::Outcome::failed) {
        return fmt::format(
            "<section class=\"none\"><div>\n<h2>{} <small>failed</small></h2>\n<p>{}</p>\n</div></section>\n",
            markupText(review.name), markupText(review.problem));
    }
    const int count = countOf(review.people);
    std::string html =
        fmt::format("<section{}>{}<div>\n<h2>{} <small>{}</small></h2>\n", count == 0 ? R"( class="none")" : "",
                    imageElement(review.overview, "The photo, with its faces marked"), markupText(review.name),
                    review.isVideo ? counted(count, "person", "people") : counted(count, "face"));
    if (review.outcome == Review::Outcome::skipped) html += "<p>Its copy was made earlier, in the same way.</p>\n";
    if (!review.hides) {
        html += review.outcome == Review::Outcome::reviewed
                    ? "<p>No copy was made.</p>\n"
                    : "<p>The copy only marks the faces, and shows them all.</p>\n";
    }
    for (const auto& [style, text] :
         {std::pair(R"( class="notice")", review.losses.lostText()), {"", withheldIn({&review, 1})}}) {
        if (!text.empty()) html += fmt::format("<p{}>This was {}.</p>\n", style, markupText(text));
    }
    if (count > 0) {
        html += "<ul>\n";
        for (const auto& [id, person] : review.people) html += personItem(id, person, review);
        html += "</ul>\n";
    }
    if (review.places && !review.places->empty()) {
        html += "<h3>Doubtful places</h3>\n<ul>\n";
        for (const auto& [doubt, thumbnail] : *review.places) {
            html +=
                fmt::format("<li>{}{}{}</li>\n", imageElement(thumbnail, "The doubtful place"),
                            review.isVideo ? fmt::format("<b>{}</b>", preciseTime(doubt.time)) : "", describe(doubt));
        }
        html += "</ul>\n";
    }
    return html + "</div></section>\n";
}

}  // namespace

std::string reportPage(const std::vector<Review>& reviews) {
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
                                   embedded::report_css, summaryOf(reviews));
    for (const Review& review : reviews) html += sectionOf(review);
    return html + "</html>\n";
}

}  // namespace rankface::workflow
