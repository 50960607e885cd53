#pragma once

// The detector's options by name. The command line, the window's settings and a project's record of its search are all
// made from the one table here.

#include <filesystem>
#include <variant>

#include "rankface/pipeline.hpp"

namespace rankface {

inline constexpr std::array<std::string_view, 4> kBackendNames{"auto", "gpu", "cpu", "reference"};

/// Options as a user gave them: each name without its dashes, and its value, which is empty for a flag.
using NamedOptions = std::vector<std::pair<std::string, std::string>>;

/// One row of the table.
struct OptionRow {
    /// Options of the kinds `search` and `preprocessing` change which faces a picture gives.
    enum class Kind { device, search, preprocessing, tracking };

    std::string_view name;
    std::string_view value;  ///< What it takes, such as "FILE". Empty for a flag.
    std::string_view help;
    Kind kind;
    /// A flag sets its field to the opposite of the default.
    std::variant<bool*, int*, std::optional<int>*, std::optional<double>*, Preset*, BackendKind*, std::string*,
                 std::filesystem::path*, std::vector<double>*, std::vector<Rect>*, UniformValues*>
        field;
    std::string_view storedAs{};  ///< Its key in the window's settings, if it is kept there.
};

/// Everything that a user chooses about which faces a picture gives. A plain value.
struct DetectionSettings {
    /// At most one of these is set. With neither, the built-in model runs.
    std::filesystem::path classifierFile{};
    std::filesystem::path modelFile{};
    DetectorOptions detector{};
    PreprocessOptions preprocess{};
    bool track = true;
    /// What has come through `set`, in order. It tells a choice from a default, and hiding has other defaults.
    NamedOptions named{};

    /// The table. Its fields point into this object.
    std::vector<OptionRow> rows();
    /// Throws `UsageError` for a name that is not in the table, or a value that does not fit.
    void set(std::string_view name, const std::string& value);
    [[nodiscard]] bool isNamed(std::string_view name) const;
    /// Those of `named` that have a say in which faces a picture gives, with absolute paths.
    [[nodiscard]] NamedOptions namedForSearch() const;
    /// A hash of the values of all such options, and of the content of the model and the script.
    [[nodiscard]] std::uint64_t digest(const Model& model) const;

    void useClassifier(const std::filesystem::path& xml) {
        classifierFile = xml;
        modelFile = "";
    }
    void useModel(const std::filesystem::path& json) {
        classifierFile = "";
        modelFile = json;
    }
    /// The file of either kind, or an empty path.
    [[nodiscard]] const std::filesystem::path& file() const { return modelFile.empty() ? classifierFile : modelFile; }
    /// Throws an `Error` that names the file if it cannot be used.
    [[nodiscard]] Model loadModel() const;
    [[nodiscard]] PipelineOptions pipelineOptions() const { return {.detector = detector, .preprocess = preprocess}; }
    /// Whether the frames of a video are tracked, or each searched on its own.
    [[nodiscard]] bool tracks() const { return track && !detector.raw; }
};

/// As they would be typed, such as "--preset fast --no-verify".
std::string typed(const NamedOptions& options);

}  // namespace rankface
