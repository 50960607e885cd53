#include "base/text.hpp"
#include "filters/script/script_runner.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

const std::string kGainScript = R"(REQUIRED_FORMAT:frame(inputFormat0)  // line 1
SOURCE:code { #version 130
    uniform sampler2D picture; uniform float gain = 0.5; out vec4 result;
    void main() { result = gain * texelFetch(picture, ivec2(gl_FragCoord.xy), 0); } }
FILTER_LAYOUT:scale(frame, code) /* line 5 */
PIPELINE_MAIN:gainLine { INPUT_PORTS(picture) OUTPUT_PORTS(result)
    FILTER_INSTANCE:scale
    CONNECTION(THIS, picture, scale, picture)
    CONNECTION(scale, result, THIS, result) })";

script::Script scriptOf(const std::map<std::string, std::string>& files) {
    return script::loadScript("main.ppl", [&](const std::filesystem::path& file) {
        if (!files.contains(file.generic_string())) fail("{}: cannot open", file.string());
        return files.at(file.generic_string());
    });
}

/// Runs the script on a picture whose red is 200, and returns the red of the result.
int redAfter(script::Runner& runner) {
    const Array result = runner.run(Array(RgbaImage({5, 3}, {200, 0, 0, 255})));
    return static_cast<int>(std::lround(255 * result.values<Vec4>().back().x));
}

TEST(Script, UniformsHaveDefaultsAndCanBeSet) {
    script::Runner runner(scriptOf({{"main.ppl", kGainScript}}), "", devices()[1]);
    EXPECT_EQ(redAfter(runner), 100);
    runner.setUniforms({{"gain", {0.25}}});
    EXPECT_EQ(redAfter(runner), 50);
    EXPECT_THAT(errorOf([&] { runner.setUniforms({{"gian", {1}}}); }), HasSubstr("it has: gain"));
}

TEST(Script, PortsOfOneNameAreWiredWithoutConnections) {
    const std::string unconnected = kGainScript.substr(0, kGainScript.find("    CONNECTION")) + "}";
    script::Runner runner(scriptOf({{"main.ppl", unconnected}}), "", devices()[0]);
    EXPECT_EQ(redAfter(runner), 100);
}

TEST(Script, IncludedPipelinesNestAndOutputsCanBeNamed) {
    const std::string part = "UNIQUE(gain) INCLUDE(gain.ppl)\n" + kGainScript;
    const std::string whole = R"(
        INCLUDE(parts/gain.ppl)
        INCLUDE(parts/gain.ppl)
        PIPELINE_MAIN:main {
            INPUT_PORTS(in)
            OUTPUT_PORTS(twice, once)
            PIPELINE_INSTANCE:b(gainLine)
            PIPELINE_INSTANCE:a(gainLine)
            CONNECTION(THIS, in, b, picture)
            CONNECTION(b, result, a, picture)
            CONNECTION(a, result, THIS, twice)
            CONNECTION(b, result, THIS, once)
        })";
    const script::Script nested = scriptOf({{"parts/gain.ppl", part}, {"main.ppl", whole}});
    script::Runner first(nested, "", devices()[0]);
    script::Runner named(nested, "once", devices()[0]);
    EXPECT_EQ(redAfter(first), 50);
    EXPECT_EQ(redAfter(named), 100);
}

TEST(Script, ErrorsNameTheLine) {
    for (const auto& [from, to, expected] : std::vector<std::array<const char*, 3>>{
             {"FILTER_LAYOUT:scale", "GEOMETRY:scale", "line 5: unsupported statement GEOMETRY"},
             {"(frame, code)", "(fame, code)", "line 5: unknown name"},
             {"CONNECTION(THIS, picture, scale, picture)", "", "line 7: unconnected port picture"},
             {"CONNECTION(scale, result, THIS, result)", "", "line 6: unconnected port result"},
             {"CONNECTION(THIS, picture,", "CONNECTION(scale, result,", "line 8: a cycle"},
             {"#version 130", "#pragma INSERT(code)", "line 2: recursive insert"},
             {"gain * texelFetch", "gian * texelFetch", "line 4: the GLSL does not compile"},
             {"/* line 5 */", "INCLUDE(gone.ppl)", "line 5: gone.ppl: cannot open"},
             {"/* line 5 */", "INCLUDE(main.ppl)", "line 5: main.ppl includes itself"},
             {"line 5 */", "", "line 5: this comment is never closed"}}) {
        const std::string text = replaceAll(kGainScript, from, to);
        const auto build = [&] { const script::Runner runner(scriptOf({{"main.ppl", text}}), "", devices()[0]); };
        EXPECT_THAT(errorOf(build), HasSubstr(std::string("main.ppl: ") + expected));
    }
}

}  // namespace
}  // namespace rankface::test
