#include "tools/validation/dump_page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/files.hpp"
#include "base/text.hpp"
#include "embedded/validation.hpp"

namespace rankface::validation {
namespace {

/// Explains one kind of file in a dump.
struct Legend {
    std::string_view start;  ///< How the names of these files start and end.
    std::string_view end;
    std::string_view title;
    std::string_view meaning;
    std::string_view black{};  ///< What black and white stand for. They are empty for files that are not pictures.
    std::string_view white{};
};

constexpr auto kLegends = std::to_array<Legend>({
    {"score-map", ".png", "The score map", "Each pixel is the last score of the window that starts there.",
     "the lowest", "the highest"},
    {"slice-", ".png", "Slices",
     "Each is one slice of the packed texture: the means of all blocks of one size that start at one shift.", "0",
     "255"},
    {"difference-", ".png", "Differences",
     "How far each of those means is from the exact one. At 8 bits, rounding gives a dark grey of up to half a level.",
     "none", "2 grey levels or more"},
    {"stage-of-rejection", ".rle", "The stage of rejection",
     "For each window, the stage that rejected it. <code>rankface filter</code> turns it into a NumPy file."},
    {"", ".glsl", "Shaders",
     "Each as it was compiled. <code>group-N</code> is pass N of the cascade, and <code>group-tail</code> serves the "
     "later ones."},
});

std::string verdictOf(bool passed) {
    return passed ? R"(<span class="passed">passed</span>)" : R"(<span class="failed">failed</span>)";
}

std::string verdictOf(const Section& section) {
    return section.skipped ? "<span>skipped</span>" : verdictOf(section.failure.empty());
}

std::string histogramOf(const Histogram& counts) {
    constexpr int kStep = 38;
    constexpr double kHeight = 110;
    const auto most = static_cast<double>(std::max<std::int64_t>(1, std::ranges::max(counts)));
    double total = 0;
    for (const std::int64_t count : counts) total += static_cast<double>(count);
    std::string bars;
    for (int bin = 0; bin < std::ssize(counts); ++bin) {
        const auto count = static_cast<double>(counts.at(bin));
        const double height = count > 0 ? std::max(1.0, kHeight * count / most) : 0;
        bars += fmt::format(R"(<rect x="{}" y="{:.1f}" width="{}" height="{:.1f}"><title>{}</title></rect>)",
                            bin * kStep + 2, 130 - height, kStep - 4, height, counts.at(bin));
        if (count > 0)
            bars += fmt::format(R"(<text x="{}" y="{:.1f}">{:.1f}%</text>)", bin * kStep + kStep / 2, 125 - height,
                                100 * count / total);
        if (bin % 2 == 0)
            bars += fmt::format(R"(<text x="{}" y="146">{}</text>)", bin * kStep + kStep / 2, (bin - 8) / 8.0);
    }
    return fmt::format(
        R"(<figure><svg role="img" viewBox="0 0 {} 150">{}</svg><figcaption>The share of the values at each )"
        "difference from the exact mean, in grey levels. The ends count all beyond too.</figcaption></figure>\n",
        counts.size() * kStep, bars);
}

std::string tableOf(std::span<const std::vector<Fact>> rows) {
    constexpr std::size_t kMostRowsShown = 12;
    std::string html = "<table>\n<tr>";
    for (const Fact& fact : rows.front()) html += fmt::format("<th>{}", markupText(fact.name));
    for (const std::vector<Fact>& row : rows) {
        html += "\n<tr>";
        for (const Fact& fact : row) html += fmt::format("<td>{}", markupText(fact.text()));
    }
    html += "\n</table>\n";
    if (rows.size() <= kMostRowsShown) return html;
    return fmt::format("<details><summary>{} rows</summary>{}</details>\n", rows.size(), html);
}

std::string sectionOf(const Section& section, std::size_t number) {
    std::string html =
        fmt::format("<h2 id=\"s{}\">{}: {}</h2>\n", number, markupText(section.title), verdictOf(section));
    if (!section.failure.empty()) html += fmt::format("<p class=\"failed\">{}</p>\n", markupText(section.failure));
    html += "<table>\n";
    for (const Fact& fact : section.facts)
        html += fmt::format("<tr><th>{}<td>{}\n", markupText(fact.name), markupText(fact.text()));
    html += "</table>\n";
    if (section.differences) html += histogramOf(*section.differences);
    for (const auto table : tablesIn(section.rows)) html += tableOf(table);
    return html;
}

bool isOf(const Legend& legend, const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    return name.starts_with(legend.start) && name.ends_with(legend.end);
}

std::string figureOf(const std::filesystem::path& file) {
    const std::string name = markupText(file.filename().string());
    const std::string caption = replaceAll(markupText(file.stem().string()), "-", " ");
    return fmt::format(R"(<figure><a href="./{0}"><img alt="{1}" src="./{0}"></a><figcaption>{1}</figcaption></figure>)"
                       "\n",
                       name, caption);
}

/// The first picture of each kind.
std::string firstPicturesOf(const std::vector<std::filesystem::path>& files) {
    std::string figures;
    for (const Legend& legend : kLegends) {
        const auto first = std::ranges::find_if(files, std::bind_front(isOf, legend));
        if (first != files.end() && !legend.black.empty()) figures += figureOf(*first);
    }
    return fmt::format("<div class=\"pictures\">\n{}</div>\n", figures);
}

std::string filesOf(const Legend& legend, const std::vector<std::filesystem::path>& files) {
    const bool arePictures = !legend.black.empty();
    std::string items;
    for (const std::filesystem::path& file : files) {
        if (!isOf(legend, file)) continue;
        items += arePictures ? figureOf(file)
                             : fmt::format("<a href=\"./{0}\">{0}</a>\n", markupText(file.filename().string()));
    }
    if (items.empty()) return {};
    std::string scale;
    if (arePictures) scale = fmt::format("<p>{} <span class=\"scale\"></span> {}</p>\n", legend.black, legend.white);
    return fmt::format("<h2>{}</h2>\n<p>{}</p>\n{}<div class=\"pictures\">\n{}</div>\n", legend.title, legend.meaning,
                       scale, items);
}

}  // namespace

void writeDumpPage(const Report& report, const std::filesystem::path& folder) {
    std::string html = fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
        "content=\"width=device-width\">\n"
        "<title>rankface validation</title>\n<style>\n{}</style>\n<h1>Validation {}</h1>\n",
        embedded::dump_page_css, verdictOf(report.passed()));
    const std::vector<std::filesystem::path> files = listFiles(folder);
    html += fmt::format("<p>{}</p>\n{}<table>\n", markupText(report.precision()), firstPicturesOf(files));
    std::string sections;
    for (std::size_t number = 0; number < report.sections.size(); ++number) {
        const Section& section = report.sections[number];
        html += fmt::format("<tr><td><a href=\"#s{}\">{}</a><td>{}\n", number, markupText(section.title),
                            verdictOf(section));
        sections += sectionOf(section, number);
    }
    html += "</table>\n" + sections;
    for (const Legend& legend : kLegends) html += filesOf(legend, files);
    writeFile(folder / "index.html", html + "</html>\n");
}

}  // namespace rankface::validation
