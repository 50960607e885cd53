#pragma once

#include "detector/search.hpp"
#include "detector/tracking/tracks.hpp"
#include "imaging/preprocessor.hpp"
#include "rankface/pipeline.hpp"

namespace rankface {

struct Pipeline::Parts {
    /// `open` gives the GPU to use, or null for the CPU.
    Parts(Model itsModel, PipelineOptions itsOptions,
          const std::function<std::shared_ptr<gpu::Device>(BackendKind)>& open = openDevice);

    /// Preprocesses the picture, and lets `find` search the frame that results.
    std::vector<Face> process(const Picture& picture, const std::function<std::vector<Face>()>& find);

    Model model;
    PipelineOptions options;
    Scope scope;
    /// If set, each step of a search adds its time.
    StepTimes* times = nullptr;

    // These three are replaced when the pipeline gives up on the GPU.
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

    std::variant<GreyView, ResidentGrey> grey_;
};

}  // namespace rankface
