#pragma once

#include "detector/backend_choice.hpp"
#include "detector/search.hpp"
#include "detector/tracking/tracks.hpp"
#include "imaging/preprocessor.hpp"
#include "rankface/pipeline.hpp"

namespace rankface {

struct Pipeline::Parts {
    /// Gives the GPU to use, or null for the CPU.
    using DeviceOpener = std::function<std::shared_ptr<gpu::Device>(BackendKind)>;

    Parts(Model itsModel, PipelineOptions itsOptions, DeviceOpener open = openDevice);

    /// Preprocesses the picture, and lets `find` search the frame that results.
    std::vector<Face> process(const Picture& picture, const std::function<std::vector<Face>()>& find);

    Model model;
    PipelineOptions options;
    Scope scope;
    /// If set, each step of a search adds its time.
    StepTimes* times = nullptr;

    /// Set until an automatic back end has been chosen for good.
    std::optional<BackendChoice> choice;
    /// The picture that is to follow the one at hand, and the one that the frame has been told of.
    PicturePtr expected;
    PicturePtr announced;

    // These three are replaced when the pipeline moves to the GPU, or gives up on it.
    std::shared_ptr<gpu::Device> device;
    std::unique_ptr<Preprocessor> preprocessor;
    std::unique_ptr<Search> search;

    Tracks tracks;
    /// What the search saw of the last picture. It may point into that picture.
    Frame frame;
    Array processed;
    double preprocessMilliseconds = 0;

private:
    void build();
    void preprocess(const Picture& picture);
    /// Runs `work`. If the GPU fails in it and the options allow, moves to the CPU for good and runs it again.
    void withFallback(const std::function<void()>& work);

    /// Moves `choice` on by the frame that has just been searched.
    void considerGpu(double milliseconds);

    DeviceOpener open_;
    std::shared_ptr<gpu::Device> trialDevice_;
    std::unique_ptr<Search> trial_;
    std::optional<bool> gpuWon_;
    std::variant<GreyView, ResidentGrey> grey_;
};

}  // namespace rankface
