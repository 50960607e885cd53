#include "app/gui/session/settings.hpp"

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "detector/model/verifier.hpp"
#include "detector/search/options.hpp"
#include "hiding/warnings.hpp"

namespace rankface::gui {
namespace {

constexpr int kSettingsVersion = 1;

std::span<const std::string_view> namesOf(Preset /*any*/) {
    return kPresetNames;
}
std::span<const std::string_view> namesOf(BackendKind /*any*/) {
    return kBackendNames;
}

/// Calls `field(key, value)` for plain fields and `choice(key, value, names)` for enumerations.
template <typename Field, typename Choice>
void forEachSetting(Settings& settings, Field field, Choice choice) {
    for (const OptionRow& row : settings.detection.rows()) {
        const auto visit = [&, key = row.storedAs.data()]<typename Value>(Value* value) {
            if constexpr (std::is_enum_v<Value>) {
                choice(key, *value, namesOf(*value));
            } else if constexpr (!std::is_same_v<Value, std::vector<Rect>> &&
                                 !std::is_same_v<Value, std::optional<int>>) {
                field(key, *value);
            }
        };
        if (!row.storedAs.empty()) std::visit(visit, row.field);
    }
    choice("mask", settings.mask, kMaskNames);
    choice("shape", settings.shape, kShapeNames);
    choice("view", settings.view, kViewNames);
    field("margin", settings.margin);
    field("strength", settings.strength);
    field("colour", settings.colour);
    field("points", settings.points);
    field("mirror", settings.mirror);
    field("auto_frame", settings.autoFrame);
    field("when_faces", settings.whenFaces);
    field("seconds_before", settings.visitMargins.before);
    field("seconds_after", settings.visitMargins.after);
    field("volume", settings.volume);
    field("recent", settings.recent);
    field("recent_models", settings.recentModels);
    field("send_to", settings.sendTo);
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
    return value.empty() ? "" : absolutePath(value).string();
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

Json toJson(Settings settings) {
    Json json;
    forEachSetting(
        settings, [&](const char* key, const auto& value) { json[key] = stored(value); },
        [&](const char* key, auto value, std::span<const std::string_view> names) {
            json[key] = names[static_cast<std::size_t>(value)];
        });
    return json;
}

/// Throws an `Error` if the file is there but cannot be read.
std::string readSettings(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::exists(file, ignored) ? readFileStart(file, kMebibyte) : "{}";
}

Json parseSettings(std::string_view bytes) {
    Json json = JsonField::parse(decodeText(bytes)).json();
    if (!json.is_object()) throw Error("it is not a JSON object");
    return json;
}

/// Returns what to tell the user.
std::string setAsideDamagedSettings(const std::filesystem::path& file, const std::string& cause) {
    try {
        const std::filesystem::path aside = setAsideAsDamaged(file);
        return fmt::format("{}: the settings are damaged, and were set aside as {} ({})", file.string(), aside.string(),
                           cause);
    } catch (const Error&) {
        return fmt::format("{}: the settings are damaged ({})", file.string(), cause);
    }
}

}  // namespace

std::filesystem::path settingsFile() {
    return configFolder().empty() ? "" : configFolder() / "settings.json";
}

Settings loadSettings(const std::filesystem::path& file, std::string& warning) {
    std::optional<std::string> bytes;
    try {
        bytes = readSettings(file);
        const Json json = parseSettings(*bytes);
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
        if (settings.margin) settings.margin = std::clamp(*settings.margin, hiding::kSmallestSafeMargin, 10.0);
        settings.strength = std::clamp(settings.strength, 1.0, 100.0);
        pipeline::VisitMargins& margins = settings.visitMargins;
        margins = {.before = std::clamp(margins.before, 0.0, pipeline::VisitMargins::kMostBefore),
                   .after = std::max(margins.after, 0.0)};
        settings.volume = std::clamp(settings.volume, 0.0, 1.0);
        return settings;
    } catch (const std::exception& error) {
        const bool wasReadable = bytes.has_value();
        warning = wasReadable ? setAsideDamagedSettings(file, error.what()) : error.what();
        return {};
    }
}

void saveChanges(const std::filesystem::path& file, const Settings& before, const Settings& after) {
    if (file.empty()) return;
    Json json = parseSettings(readSettings(file));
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
