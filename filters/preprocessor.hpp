#pragma once

#include <optional>
#include <variant>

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
    /// The element type that the first step takes.
    [[nodiscard]] std::optional<Element> firstElement() const;
    /// Null without a script.
    [[nodiscard]] script::Runner* script() const { return script_.get(); }

    /// The result is whatever the last stage gives.
    Array run(const Array& frame);
    Array run(const RgbaImage& frame);
    Array run(const SensorFrame& frame);
    /// Starts from the sensor's samples if the picture has them, and otherwise from its colours.
    Array run(const Picture& picture);

    /// Throws `UsageError` if a colour frame would not come out as a picture.
    void requirePicture() const;
    /// The grey pixels that a search takes, in memory or on the GPU.
    struct Grey {
        Array storage;  ///< Keeps them alive.
        std::variant<GreyView, ResidentGrey> pixels;
    };

    /// These two take what `run` has returned.
    RgbaImage toPicture(const Array& result);
    Grey toGrey(const Array& result);

private:
    /// A chain that is fitted to its input anew only when that changes, so that it keeps its buffers.
    struct Fitted {
        std::optional<Element> element;
        Chain chain;
        Flow output;
    };

    Array runFitted(Fitted& fitted, const Chain& chain, const Array& input);
    Array convert(Fitted& fitted, const Array& result, const char* user);

    Processor processor_;
    Chain stages_;
    std::unique_ptr<script::Runner> script_;
    Flow flow_;
    std::optional<SensorFormat> developerFormat_;
    Chain developer_;
    Fitted main_;
    Fitted toBytes_;
    Stage packer_{"pack_gray"};
    Array input_;  ///< Kept, so that a steady frame allocates no buffer on the GPU.
};

}  // namespace rankface
