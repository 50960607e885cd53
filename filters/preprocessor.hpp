#pragma once

#include <optional>
#include <variant>

#include "filters/bands.hpp"
#include "filters/conversion.hpp"
#include "filters/script/script_runner.hpp"
#include "filters/sensor.hpp"
#include "imaging/resident_grey.hpp"
#include "rankface/preprocessing.hpp"

namespace rankface {

/// A sensor's frame in colour, developed on the CPU.
RgbaImage develop(const SensorFrame& frame);

/// Takes a frame through a script and a list of stages. On a GPU it is uploaded once, and stays there.
class Preprocessor {
public:
    /// Stages run on `device`, or on the CPU if it is null. Throws for a broken script or stage list.
    Preprocessor(const PreprocessOptions& options, const std::shared_ptr<gpu::Device>& device);

    /// False if it would leave a picture as it is.
    [[nodiscard]] bool active() const { return script_ || !stages_.stages.empty(); }
    /// A script counts as one, and so does a filter.
    [[nodiscard]] int stepCount() const { return static_cast<int>(stages_.stages.size()) + (script_ ? 1 : 0); }
    /// The element type that the first step takes.
    [[nodiscard]] std::optional<Element> firstElement() const;
    /// Null without a script.
    [[nodiscard]] script::Runner* script() const { return script_.get(); }

    /// The result is whatever the last stage gives.
    Array run(const Array& frame);
    Array run(const SensorFrame& frame);
    /// Starts from the sensor's samples if the picture has them, and otherwise from its pixels.
    Array run(const Picture& picture);
    /// Takes what `run` has returned. The picture is grey if that is.
    PicturePtr toPicture(const Array& result);
    /// The same as those two, but in far less time and memory where the stages can run in bands.
    PicturePtr filter(const Picture& picture);

    /// Throws `UsageError` if a colour frame would not come out as a picture.
    void requirePicture() const;

    /// A picture after preprocessing, in memory or on the GPU.
    struct Searchable {
        std::variant<const Picture*, ResidentGrey> pixels;
        std::variant<PicturePtr, Array> result;  ///< It is a null picture if there was no preprocessing.
        std::array<Array, 2> onGpu{};            ///< Keep the resident pixels alive.
    };
    /// This starts from the picture's own grey pixels if the first stage can, which is far quicker.
    Searchable prepareForSearch(const Picture& picture);
    PicturePtr toPicture(const Searchable& prepared);

private:
    /// A chain that is fitted to its input anew only when that changes, so that it keeps its buffers.
    struct Fitted {
        std::optional<Element> element;
        Chain chain;
        Flow output;
    };

    enum class Purpose { search, picture };

    [[nodiscard]] bool startsFromGrey(const Picture& picture, Purpose purpose) const;
    Array run(const Picture& picture, Purpose purpose);
    PicturePtr filter(const Picture& picture, Purpose purpose);

    Processor processor_;
    Chain stages_;
    std::unique_ptr<script::Runner> script_;
    std::optional<SensorFormat> developerFormat_;
    Chain developer_;
    Fitted main_;
    Fitted banded_;  ///< The stages, and then the conversion to a picture.
    Fitted toPicture_;
    Fitted toSearched_;
    Chain packGrey_{Stage("pack_gray")};
    bool firstTakesGrey_ = false;
    Array input_;  ///< Kept, so that a steady frame allocates no buffer on the GPU.
};

}  // namespace rankface
