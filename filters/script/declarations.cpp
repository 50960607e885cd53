#include "filters/script/declarations.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace rankface::script {
namespace {

constexpr std::size_t kMostShaderLines = 100'000;
constexpr std::size_t kDeepestInsert = 64;

struct SourceText {
    Place place;
    std::string text;
};

template <typename T>
void declare(std::map<std::string, T>& known, const std::string& name, T value, const Place& place) {
    if (!known.try_emplace(name, std::move(value)).second) failAt(place, "'{}' is declared twice", name);
}

template <typename T>
const T& lookUp(const std::map<std::string, T>& known, const std::string& name, const char* kind, const Place& place) {
    const auto found = known.find(name);
    if (found == known.end()) failAt(place, "unknown name: there is no {} '{}'", kind, name);
    return found->second;
}

/// The names after "`qualifier` `type`" at the top level of a shader, in whichever #ifdef branch.
std::vector<std::string> declaredNames(std::string_view glsl, std::string_view qualifier,
                                       std::initializer_list<std::string_view> types) {
    std::string spaced;
    for (const char letter : glsl)
        spaced += std::string_view("(){};,").find(letter) == std::string_view::npos ? std::string(1, letter)
                                                                                    : std::string{' ', letter, ' '};
    const std::vector<std::string_view> words = splitWords(spaced);
    std::vector<std::string> names;
    int depth = 0;
    for (std::size_t at = 0; at + 3 < words.size(); ++at) {
        depth += words[at] == "(" || words[at] == "{" ? 1 : words[at] == ")" || words[at] == "}" ? -1 : 0;
        const std::size_t type = at + (words[at + 1].ends_with('p') ? 2 : 1);  // Past highp, mediump or lowp.
        if (depth != 0 || words[at] != qualifier || std::find(types.begin(), types.end(), words[type]) == types.end())
            continue;
        for (std::size_t name = type + 1; name < words.size() && (name == type + 1 || words[name - 1] == ",");
             name += 2) {
            if (std::find(names.begin(), names.end(), words[name]) == names.end()) names.emplace_back(words[name]);
        }
    }
    return names;
}

class Interpreter {
public:
    Interpreter(Declarations& declarations, Size frame) : declarations_(declarations), hostFormat_{frame} {}

    void run(const Statement& statement) {
        const std::string& keyword = statement.keyword;
        if (keyword == "TEXTURE_FORMAT" || keyword == "REQUIRED_FORMAT") return declareFormat(statement);
        if (keyword == "CALL") return call(statement);
        if (keyword == "FILTER_LAYOUT") return declareFilter(statement);
        if (keyword != "SOURCE" && keyword != "PIPELINE_LAYOUT" && keyword != "PIPELINE_MAIN")
            failAt(statement.place, "unsupported statement {}", keyword);

        statement.expect(true, 0, 0);
        if (!statement.body) failAt(statement.place, "{} needs a body in braces", keyword);
        if (keyword == "SOURCE")
            return declare(sources_, statement.name, {statement.bodyPlace, *statement.body}, statement.place);
        declare(declarations_.pipelines, statement.name,
                {statement.place, parseStatements(*statement.body, statement.bodyPlace)}, statement.place);
        if (keyword != "PIPELINE_MAIN") return;
        if (!declarations_.main.empty()) failAt(statement.place, "there is a PIPELINE_MAIN already");
        declarations_.main = statement.name;
    }

private:
    const TextureFormat& format(const std::string& name, const Place& place) const {
        return name == "inputFormat0" && !formats_.contains(name) ? hostFormat_
                                                                  : lookUp(formats_, name, "format", place);
    }

    void declareFormat(const Statement& statement) {
        const std::size_t first = statement.keyword == "REQUIRED_FORMAT" ? 1 : 0;
        statement.expect(true, first == 1 ? 1 : 4, first + 9);
        TextureFormat result = first == 1 ? format(statement.arguments.front(), statement.place) : TextureFormat{};
        result.assign(std::span(statement.arguments).subspan(first), statement.place);
        if (result.size.area() == 0) failAt(statement.place, "a new format has no size for '*' to keep");
        declare(formats_, statement.name, result, statement.place);
    }

    void call(const Statement& statement) {
        const Place& place = statement.place;
        const std::string& name = statement.name;
        const std::vector<std::string>& arguments = statement.arguments;
        if (name == "FORMAT_TO_CONSTANT") {
            statement.expect(true, 1, 2);
            const Size size = format(arguments.front(), place).size;
            return declare(
                sources_, arguments.back(),
                {place, fmt::format("const ivec2 {} = ivec2({}, {});", arguments.back(), size.width, size.height)},
                place);
        }
        if (name != "FORMAT_SCALE_SIZE" && name != "FORMAT_INVSCALE_SIZE")
            failAt(place, "unsupported statement CALL:{}", name);
        statement.expect(true, 3, 4);
        const auto scaled = [&](int Size::*side, const std::string& by) {
            const double factor = parseNumber(by) ? parseNumber(by).value_or(0) : format(by, place).size.*side;
            const double length = format(arguments[1], place).size.*side;
            const double result = name == "FORMAT_SCALE_SIZE" ? length * factor : length / factor;
            if (!(factor > 0 && result <= kMaxSide)) failAt(place, "cannot scale a size by {}", factor);
            return std::max(1, static_cast<int>(result + 1e-9));
        };
        TextureFormat result = format(arguments[1], place);
        result.size = {scaled(&Size::width, arguments[2]), scaled(&Size::height, arguments.back())};
        declare(formats_, arguments[0], result, place);
    }

    /// Appends a source's lines. `open` is the inserts that led here.
    void insert(const std::string& name, const Place& from, std::vector<std::string> open, FilterLayout& filter,
                std::string& version) {
        if (std::find(open.begin(), open.end(), name) != open.end()) failAt(from, "recursive insert of '{}'", name);
        if (open.size() > kDeepestInsert) failAt(from, "inserts are nested more than {} deep", kDeepestInsert);
        open.push_back(name);
        const SourceText& source = lookUp(sources_, name, "source", from);
        Place place = source.place;
        for (const std::string_view line : split(source.text, '\n')) {
            if (++linesSeen_ > kMostShaderLines)
                failAt(place, "the shaders have more lines than the limit of {}", kMostShaderLines);
            std::string directive;
            for (const std::string_view word : splitWords(trim(line).starts_with('#') ? line : "")) directive += word;
            if (directive.starts_with("#pragmaINSERT(") && directive.ends_with(')')) {
                const std::size_t start = directive.find('(') + 1;
                insert(directive.substr(start, directive.size() - start - 1), place, open, filter, version);
            } else if (!directive.starts_with("#version")) {
                filter.glsl.append(line).append("\n");
                filter.origins.push_back(place);
            } else if (version.empty()) {
                version = trim(line);
                filter.origins.front() = place;
            }
            ++place.line;
        }
    }

    void declareFilter(const Statement& statement) {
        statement.expect(true, 2, 2);
        if (statement.body && !trim(*statement.body).empty())
            failAt(statement.place, "unsupported statement: a FILTER_LAYOUT with a body");
        FilterLayout filter{.place = statement.place,
                            .format = format(statement.arguments[0], statement.place),
                            .origins = {statement.place}};
        std::string version;
        insert(statement.arguments[1], statement.place, {}, filter, version);
        filter.inputs = declaredNames(filter.glsl, "uniform", {"sampler2D"});
        filter.outputs = declaredNames(filter.glsl, "out", {"vec4", "vec3", "vec2", "float"});
        filter.glsl.insert(0, (version.empty() ? "#version 130" : version) + "\n");
        declare(declarations_.filters, statement.name, std::move(filter), statement.place);
    }

    Declarations& declarations_;
    TextureFormat hostFormat_;
    std::map<std::string, TextureFormat> formats_;
    std::map<std::string, SourceText> sources_;
    std::size_t linesSeen_ = 0;
};

}  // namespace

Declarations::Declarations(const Script& script, Size frame) {
    Interpreter interpreter(*this, frame);
    for (const Statement& statement : script.statements) interpreter.run(statement);
    if (main.empty())
        failAt(script.statements.empty() ? Place{script.file} : script.statements.back().place,
               "the script ends without a PIPELINE_MAIN");
}

}  // namespace rankface::script
