#include <bit>
#include "base/stopwatch.hpp"
#include "detector/geometry.hpp"
#include "detector/panorama.hpp"
#include "detector/pipeline_parts.hpp"
#include "imaging/checked_view.hpp"
#include "imaging/sensor.hpp"

namespace rankface {
namespace {

/// A caller's grey pixels, for the length of a call.
class BorrowedGrey final : public Picture {
public:
    explicit BorrowedGrey(GreyView pixels) : pixels_(checkedView(pixels)) {}

    [[nodiscard]] Size size() const override { return pixels_.size(); }
    [[nodiscard]] GreyView grey() const override { return pixels_; }
    [[nodiscard]] RgbaImage colour() const override { return toRgba(pixels_); }

private:
    GreyView pixels_;
};

class BorrowedColour final : public Picture {
public:
    explicit BorrowedColour(RgbaView pixels) : pixels_(checkedView(pixels)), grey_(toGrey(pixels)) {}

    [[nodiscard]] Size size() const override { return pixels_.size(); }
    [[nodiscard]] GreyView grey() const override { return grey_; }
    [[nodiscard]] RgbaImage colour() const override { return RgbaImage(pixels_); }

private:
    RgbaView pixels_;
    GreyImage grey_;
};

/// The same scope after preprocessing has stretched a picture by these factors.
Scope stretchedScope(Scope scope, Size picture, double across, double down) {
    if (scope.minSize) scope.minSize = std::max(*scope.minSize * across, kSmallestFace);
    if (scope.maxSize) *scope.maxSize *= across;
    const auto stretch = [&](Rect& region) {
        region = enclosingRect(stretchedBox(toBox(clipped(region, picture)), across, down));
    };
    if (scope.roi) stretch(*scope.roi);
    std::ranges::for_each(scope.moreRegions, stretch);
    return scope;
}

}  // namespace

Pipeline::Parts::Parts(Model itsModel, PipelineOptions itsOptions, DeviceOpener open)
    : model(std::move(itsModel)),
      options(std::move(itsOptions)),
      scope(scopeOf(options.detector)),
      tracks(options.tracker),
      open_(std::move(open)) {
    checkOptions(options.detector);
    if (options.detector.backend == BackendKind::automatic) choice.emplace();
    withFallback([&] {
        if (search) return;  // Falling back has built everything already.
        if (!choice) device = open_(options.detector.backend);
        build();
    });
}

void Pipeline::Parts::build() {
    auto stages = std::make_unique<Preprocessor>(options.preprocess, device);
    stages->requirePicture();
    search = std::make_unique<Search>(model, options.detector, device);
    preprocessor = std::move(stages);
}

void Pipeline::Parts::withFallback(const std::function<void()>& work) {
    try {
        work();
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        BackendKind& backend = options.detector.backend;
        if (backend == BackendKind::automatic ? !device : !(backend == BackendKind::gpu && options.alwaysFallBack))
            throw;
        backend = BackendKind::cpu;
        device = nullptr;
        build();
        work();
        // Only now is it known that the fault was the GPU's.
        if (options.detector.onWarning)
            options.detector.onWarning(fmt::format("{}; going on with the CPU", error.what()));
    }
}

void Pipeline::Parts::considerGpu(double milliseconds) try {
    if (!choice || (!trial_ && !choice->isDueAfter(milliseconds))) return;
    if (!trial_) {
        trialDevice_ = open_(BackendKind::automatic);
        gpuWon_ =
            !trialDevice_
                ? false
                : choice->recall(fmt::format("{} {} {} {} {} {} {}", trialDevice_->renderer(), trialDevice_->version(),
                                             search->backend().description(), search->cascade().name,
                                             search->verifies() ? static_cast<int>(options.detector.preset) : -1,
                                             options.detector.angles.size(),
                                             std::bit_width(static_cast<std::uint64_t>(frame.size().area()))));
        if (!gpuWon_) trial_ = std::make_unique<Search>(model, options.detector, trialDevice_);
    }
    if (trial_) {
        Stopwatch watch;
        const auto timeOf = [&](Search& which) {
            which.scope = search->scope;
            which.times = nullptr;
            std::visit([&](const auto& grey) { frame.reset(grey); }, grey_);
            watch.lap();
            which.everywhere(frame);
            return watch.lap();
        };
        const double onCpu = timeOf(*search);
        gpuWon_ = choice->compare(onCpu, timeOf(*trial_));
    }
    if (!gpuWon_) return;
    choice.reset();
    trial_.reset();
    if (!*gpuWon_) trialDevice_.reset();
} catch (const Error&) {
    // A GPU that fails its trial has lost it.
    choice.reset();
    trial_.reset();
    trialDevice_.reset();
}

void Pipeline::Parts::preprocess(const Picture& picture) {
    const Stopwatch watch;
    processed = {};  // Lets the stages use its memory again.
    if (picture.sensor() == nullptr && (!preprocessor->active() || picture.size().area() == 0)) {
        grey_ = picture.grey();
    } else {
        processed =
            picture.sensor() != nullptr ? preprocessor->run(*picture.sensor()) : preprocessor->run(picture.colour());
        grey_ = preprocessor->toGrey(processed);
    }
    preprocessMilliseconds = watch.milliseconds();
    std::visit([&](const auto& grey) { frame.reset(grey); }, grey_);
}

std::vector<Face> Pipeline::Parts::process(const Picture& picture, const std::function<std::vector<Face>()>& find) {
    checkPictureSize(picture.size());
    std::vector<Face> faces;
    const Stopwatch watch;
    withFallback([&] {
        if (!choice && trialDevice_) {
            device = std::move(trialDevice_);
            build();
        }
        preprocess(picture);
        // Only pixels that go to the GPU as they are can go early.
        announced = std::exchange(expected, nullptr);
        if (announced && device && !preprocessor->active() && announced->sensor() == nullptr)
            frame.announce(announced->grey());
        const bool resized = frame.size() != picture.size();
        const double across = resized ? 1.0 * frame.size().width / picture.size().width : 1;
        const double down = resized ? 1.0 * frame.size().height / picture.size().height : 1;
        search->scope = stretchedScope(scope, picture.size(), across, down);
        search->times = times;
        faces = find();
        for (Face& face : faces) face = stretchedFace(face, 1 / across, 1 / down);
    });
    considerGpu(watch.milliseconds());
    return faces;
}

Pipeline::Pipeline(const Model& model, const PipelineOptions& options)
    : parts_(std::make_unique<Parts>(model, options)) {}
Pipeline::Pipeline(Pipeline&&) noexcept = default;
Pipeline& Pipeline::operator=(Pipeline&&) noexcept = default;
Pipeline::~Pipeline() = default;

std::vector<Face> Pipeline::detect(const Picture& picture) {
    const auto search = [&parts = *parts_](const Picture& searched) {
        return parts.process(searched, [&] { return parts.search->everywhere(parts.frame); });
    };
    const bool hasSeam = picture.wrapsAround() && !parts_->scope.roi && !parts_->options.detector.raw;
    std::vector<Face> faces = hasSeam ? searchAllAround(picture, search) : search(picture);
    for (int index = 0; index < countOf(faces); ++index) faces[index].id = index + 1;
    return faces;
}

std::vector<Face> Pipeline::detect(GreyView pixels) {
    return detect(BorrowedGrey(pixels));
}

std::vector<Face> Pipeline::detect(RgbaView pixels) {
    return detect(BorrowedColour(pixels));
}

std::vector<Face> Pipeline::track(const Picture& picture) {
    const GreyImage glimpse = picture.sensor() != nullptr ? glimpseOf(*picture.sensor()) : GreyImage();
    return parts_->process(picture, [&, &parts = *parts_] {
        return parts.tracks.update(*parts.search, parts.frame,
                                   picture.sensor() != nullptr ? GreyView(glimpse) : picture.grey());
    });
}

std::vector<Face> Pipeline::track(GreyView pixels) {
    return track(BorrowedGrey(pixels));
}

std::vector<Face> Pipeline::track(RgbaView pixels) {
    return track(BorrowedColour(pixels));
}

std::vector<Face> Pipeline::withLandmarks(const Picture& picture, std::vector<Face> faces) {
    if (picture.size().area() == 0) return faces;
    return parts_->process(picture, [&, &parts = *parts_] {
        std::vector<Face> inFrame = faces;
        for (Face& face : inFrame) {
            checkFace(face);
            face = stretchedFace(face, 1.0 * parts.frame.size().width / picture.size().width,
                                 1.0 * parts.frame.size().height / picture.size().height);
        }
        parts.search->addLandmarks(parts.frame, inFrame);
        return inFrame;
    });
}

void Pipeline::expect(PicturePtr next) {
    parts_->expected = std::move(next);
}

void Pipeline::forgetFaces() {
    parts_->tracks.reset();
}

void Pipeline::restart() {
    parts_->tracks = Tracks(parts_->options.tracker);
}

void Pipeline::setScope(const Scope& scope) {
    checkOptions(
        {.minSize = scope.minSize, .maxSize = scope.maxSize, .roi = scope.roi, .moreRegions = scope.moreRegions});
    parts_->scope = scope;
}

std::string Pipeline::backend() const {
    return parts_->search->backend().description();
}

double Pipeline::threshold() const {
    return parts_->search->threshold();
}

std::optional<RgbaImage> Pipeline::preprocessed() {
    if (!parts_->processed) return std::nullopt;
    return parts_->preprocessor->toPicture(parts_->processed);
}

}  // namespace rankface
