#include "filters/script/declarations.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace rankface::script {
namespace {

constexpr std::size_t kMostShaderLines = 100'000;
constexpr std::size_t kDeepestInsert = 64;

struct SourceText {
    SourceLocation where;
    std::string text;
};

template <typename T>
void declare(std::map<std::string, T>& known, const std::string& name, T value, const SourceLocation& where) {
    if (!known.try_emplace(name, std::move(value)).second) failAt(where, "'{}' is declared twice", name);
}

template <typename T>
const T& lookUp(const std::map<std::string, T>& known, const std::string& name, const char* kind,
                const SourceLocation& where) {
    const auto found = known.find(name);
    if (found == known.end()) failAt(where, "unknown name: there is no {} '{}'", kind, name);
    return found->second;
}

/// The global variables that a shader declares with this qualifier and one of these types. #ifdef is not evaluated.
std::vector<std::string> declaredNames(std::string_view glsl, std::string_view qualifier,
                                       std::initializer_list<std::string_view> types) {
    std::string spaced;
    for (const char letter : glsl) {
        const bool isPunctuation = std::string_view("(){};,").find(letter) != std::string_view::npos;
        spaced += isPunctuation ? std::string{' ', letter, ' '} : std::string{letter};
    }
    const std::vector<std::string_view> words = splitWords(spaced);
    std::vector<std::string> names;
    int depth = 0;
    for (std::size_t at = 0; at + 3 < words.size(); ++at) {
        if (words[at] == "(" || words[at] == "{") ++depth;
        if (words[at] == ")" || words[at] == "}") --depth;
        const std::size_t type = at + (words[at + 1].ends_with('p') ? 2 : 1);  // Past highp, mediump or lowp.
        if (depth != 0 || words[at] != qualifier || std::find(types.begin(), types.end(), words[type]) == types.end())
            continue;
        for (std::size_t name = type + 1; name < words.size(); name += 2) {
            if (name > type + 1 && words[name - 1] != ",") break;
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
        if (keyword == "TEXTURE_FORMAT" || keyword == "REQUIRED_FORMAT") {
            declareFormat(statement);
        } else if (keyword == "CALL") {
            call(statement);
        } else if (keyword == "FILTER_LAYOUT") {
            declareFilter(statement);
        } else if (keyword == "SOURCE") {
            declare(sources_, statement.name, {statement.bodyStart, bodyOf(statement)}, statement.where);
        } else if (keyword == "PIPELINE_LAYOUT" || keyword == "PIPELINE_MAIN") {
            declarePipeline(statement);
        } else {
            failAt(statement.where, "unsupported statement {}", keyword);
        }
    }

private:
    /// For a statement that has a name and a body, and no arguments.
    static const std::string& bodyOf(const Statement& statement) {
        statement.requireName();
        statement.requireArguments(0, 0);
        if (!statement.body) failAt(statement.where, "{} needs a body in braces", statement.keyword);
        return *statement.body;
    }

    void declarePipeline(const Statement& statement) {
        PipelineLayout layout{statement.where, parseStatements(bodyOf(statement), statement.bodyStart)};
        declare(declarations_.pipelines, statement.name, std::move(layout), statement.where);
        if (statement.keyword != "PIPELINE_MAIN") return;
        if (!declarations_.main.empty()) failAt(statement.where, "there is a PIPELINE_MAIN already");
        declarations_.main = statement.name;
    }

    const TextureFormat& format(const std::string& name, const SourceLocation& where) const {
        if (name == "inputFormat0" && !formats_.contains(name)) return hostFormat_;
        return lookUp(formats_, name, "format", where);
    }

    void declareFormat(const Statement& statement) {
        // REQUIRED_FORMAT first names a format to start from. The nine fields of a format follow.
        const bool isDerived = statement.keyword == "REQUIRED_FORMAT";
        const std::size_t first = isDerived ? 1 : 0;
        statement.requireName();
        statement.requireArguments(isDerived ? 1 : 4, first + 9);
        TextureFormat result = isDerived ? format(statement.arguments.front(), statement.where) : TextureFormat{};
        result.assign(std::span(statement.arguments).subspan(first), statement.where);
        if (result.size.area() == 0) failAt(statement.where, "a new format has no size for '*' to keep");
        declare(formats_, statement.name, result, statement.where);
    }

    void call(const Statement& statement) {
        const SourceLocation& where = statement.where;
        const std::string& name = statement.name;
        const std::vector<std::string>& arguments = statement.arguments;
        if (name == "FORMAT_TO_CONSTANT") {
            statement.requireName();
            statement.requireArguments(1, 2);
            const Size size = format(arguments.front(), where).size;
            const std::string& constant = arguments.back();
            const std::string glsl = fmt::format("const ivec2 {} = ivec2({}, {});", constant, size.width, size.height);
            declare(sources_, constant, {where, glsl}, where);
            return;
        }
        if (name != "FORMAT_SCALE_SIZE" && name != "FORMAT_INVSCALE_SIZE")
            failAt(where, "unsupported statement CALL:{}", name);
        statement.requireName();
        statement.requireArguments(3, 4);
        const auto scaled = [&](int Size::*side, const std::string& by) {
            const std::optional<double> number = parseNumber(by);  // Or else it is the name of a format.
            const double factor = number ? *number : format(by, where).size.*side;
            const double length = format(arguments[1], where).size.*side;
            const double result = name == "FORMAT_SCALE_SIZE" ? length * factor : length / factor;
            if (!(factor > 0 && result <= kMaxSide)) failAt(where, "cannot scale a size by {}", factor);
            return std::max(1, static_cast<int>(result + 1e-9));
        };
        TextureFormat result = format(arguments[1], where);
        result.size = {scaled(&Size::width, arguments[2]), scaled(&Size::height, arguments.back())};
        declare(formats_, arguments[0], result, where);
    }

    /// Appends a source's lines to the filter's GLSL, and follows its `#pragma INSERT`s. `open` names the sources that
    /// are being inserted, to detect a cycle. The first `#version` line is taken out into `version`.
    void insert(const std::string& name, const SourceLocation& from, std::vector<std::string> open,
                FilterLayout& filter, std::string& version) {
        if (std::find(open.begin(), open.end(), name) != open.end()) failAt(from, "recursive insert of '{}'", name);
        if (open.size() > kDeepestInsert) failAt(from, "inserts are nested more than {} deep", kDeepestInsert);
        open.push_back(name);
        const SourceText& source = lookUp(sources_, name, "source", from);
        SourceLocation where = source.where;
        for (const std::string_view line : split(source.text, '\n')) {
            ++linesSeen_;
            if (linesSeen_ > kMostShaderLines)
                failAt(where, "the shaders have more lines than the limit of {}", kMostShaderLines);
            std::string directive;  // Without its white space.
            if (trim(line).starts_with('#')) {
                for (const std::string_view word : splitWords(line)) directive += word;
            }
            if (directive.starts_with("#pragmaINSERT(") && directive.ends_with(')')) {
                const std::size_t start = directive.find('(') + 1;
                insert(directive.substr(start, directive.size() - start - 1), where, open, filter, version);
            } else if (!directive.starts_with("#version")) {
                filter.glsl.append(line).append("\n");
                filter.origins.push_back(where);
            } else if (version.empty()) {
                version = trim(line);
                filter.origins.front() = where;
            }
            ++where.line;
        }
    }

    void declareFilter(const Statement& statement) {
        statement.requireName();
        statement.requireArguments(2, 2);
        if (statement.body && !trim(*statement.body).empty())
            failAt(statement.where, "unsupported statement: a FILTER_LAYOUT with a body");
        FilterLayout filter{.where = statement.where,
                            .format = format(statement.arguments[0], statement.where),
                            .origins = {statement.where}};
        std::string version;
        insert(statement.arguments[1], statement.where, {}, filter, version);
        filter.inputs = declaredNames(filter.glsl, "uniform", {"sampler2D"});
        filter.outputs = declaredNames(filter.glsl, "out", {"vec4", "vec3", "vec2", "float"});
        filter.glsl.insert(0, (version.empty() ? "#version 130" : version) + "\n");
        declare(declarations_.filters, statement.name, std::move(filter), statement.where);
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
    if (main.empty()) {
        const SourceLocation end =
            script.statements.empty() ? SourceLocation{script.file} : script.statements.back().where;
        failAt(end, "the script ends without a PIPELINE_MAIN");
    }
}

}  // namespace rankface::script
