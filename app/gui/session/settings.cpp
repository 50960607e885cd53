#include "app/gui/session/settings.hpp"

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

constexpr int kSettingsVersion = 1;
constexpr std::array<std::string_view, 3> kViewNames{"live", "review", "inspect"};

/// Calls `field(key, value)` for plain fields and `choice(key, value, names)` for enumerations.
template <typename AnySettings, typename Field, typename Choice>
void forEachSetting(AnySettings& settings, Field field, Choice choice) {
    auto& detector = settings.detection.detector;
    choice("backend", detector.backend, workflow::kBackendNames);
    choice("preset", detector.preset, kPresetNames);
    choice("mask", settings.mask, kMaskNames);
    choice("shape", settings.shape, kShapeNames);
    choice("view", settings.view, kViewNames);
    field("points", settings.points);
    field("recent", settings.recent);
    field("send_to", settings.sendTo);
    field("classifier", settings.detection.classifierFile);
    field("model", settings.detection.modelFile);
    field("verify", detector.verify);
    field("threshold", detector.threshold);
    field("min_size", detector.minSize);
    field("max_size", detector.maxSize);
    field("angles", detector.angles);
    field("track", settings.detection.track);
    field("preprocess", settings.detection.preprocess.stages);
    field("script", settings.detection.preprocess.script);
    field("script_output", settings.detection.preprocess.scriptOutput);
    field("loop", settings.loop);
    field("window_width", settings.window.width);
    field("window_height", settings.window.height);
    field("scale", settings.scale);
    field("browse_folder", settings.browseFolder);
    field("save_folder", settings.saveFolder);
}

template <typename T>
Json stored(const T& value) {
    return value;
}
Json stored(const std::optional<double>& value) {
    return value && std::isfinite(*value) ? Json(*value) : Json();
}
Json stored(const std::filesystem::path& value) {
    return value.empty() ? "" : std::filesystem::absolute(value).string();
}

template <typename T>
void restore(const Json& json, T& value) {
    json.get_to(value);
}
void restore(const Json& json, std::optional<double>& value) {
    value = json.is_null() ? std::nullopt : std::optional(json.get<double>());
}
void restore(const Json& json, std::filesystem::path& value) {
    value = json.get<std::string>();
}

Json toJson(const Settings& settings) {
    Json json;
    forEachSetting(
        settings, [&](const char* key, const auto& value) { json[key] = stored(value); },
        [&](const char* key, auto value, std::span<const std::string_view> names) {
            json[key] = names[static_cast<std::size_t>(value)];
        });
    return json;
}

Json readJson(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return Json::object();
    Json json = Json::parse(decodeText(readFile(file, kMebibyte)));
    if (!json.is_object()) throw Error("it is not a JSON object");
    return json;
}

}  // namespace

std::filesystem::path settingsFile() {
    return configFolder().empty() ? "" : configFolder() / "settings.json";
}

Settings loadSettings(const std::filesystem::path& file, std::string& warning) {
    try {
        const Json json = readJson(file);
        Settings settings;
        forEachSetting(
            settings,
            [&](const char* key, auto& value) {
                if (json.contains(key)) restore(json[key], value);
            },
            [&]<typename Enum>(const char* key, Enum& value, std::span<const std::string_view> names) {
                const auto found = std::find(names.begin(), names.end(), json.value(key, ""));
                if (found != names.end()) value = static_cast<Enum>(found - names.begin());
            });
        checkOptions(settings.detection.detector);
        settings.window = {std::clamp(settings.window.width, 480, 8192), std::clamp(settings.window.height, 360, 8192)};
        settings.scale = settings.scale > 0 ? std::clamp(settings.scale, 0.5, 4.0) : 0;
        return settings;
    } catch (const std::exception& error) {
        std::error_code ignored;
        std::filesystem::rename(file, file.string() + ".damaged", ignored);
        warning = fmt::format("{0}: the settings are damaged, and were set aside as {0}.damaged ({1})", file.string(),
                              error.what());
        return {};
    }
}

void saveChanges(const std::filesystem::path& file, const Settings& before, const Settings& after) {
    if (file.empty()) return;
    Json json = readJson(file);
    json.emplace("version", kSettingsVersion);
    const Json old = toJson(before);
    const Json changed = toJson(after);
    for (const auto& entry : changed.items()) {
        if (old[entry.key()] != entry.value()) json[entry.key()] = entry.value();
    }
    createFolder(file.parent_path());
    writeFile(file, jsonText(json, 2));
}

}  // namespace rankface::gui
