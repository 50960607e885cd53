#pragma once

#include "detector/engine/automatic_engine.hpp"
#include "detector/engine/frames_in_flight.hpp"
#include "detector/engine/photo_queue.hpp"
#include "detector/tracking/face_tracker.hpp"
#include "filters/preprocessor.hpp"

namespace rankface {

/// What the last picture took.
struct Measurements {
    double preprocessMilliseconds = 0;
    StepTimes times{};          ///< Zero unless the search is `timed`.
    std::vector<int> counts{};  ///< As in `Result`.
};

/// Takes pictures through preprocessing and an engine, and gives their faces in their own pixels. `Pipeline` wraps it
/// for users, and states the contracts of the calls that they share. Use it from one thread at a time.
class Search {
public:
    Search(const Model& model, const PipelineOptions& options, DevicePolicy policy = {});

    /// Another search than the options describe, with the same model and on the same engine.
    struct Request {
        MethodPtr method;
        std::vector<double> angles{};  ///< At which to search the whole picture.
        std::vector<Face> known{};     ///< Faces to look for near where they were.
        bool samePicture = false;      ///< The last call was for this picture, which need not be preprocessed again.
    };

    std::vector<Face> detect(const Picture& picture);
    /// The faces of the whole picture, best first, and then those of the known ones that were found. Only the
    /// latter have an id, which is their place among the known ones, from 1.
    std::vector<Face> find(const Picture& picture, const Request& request);
    std::vector<Face> track(const Picture& picture);
    std::vector<Face> withLandmarks(const Picture& picture, std::vector<Face> faces);
    /// The pictures that will follow the one of the next call, in order.
    void expect(std::vector<PicturePtr> upcoming) { expected_ = std::move(upcoming); }
    void expect(PicturePtr next) { expect(next ? std::vector{std::move(next)} : std::vector<PicturePtr>()); }
    void forgetFaces() { tracker_.reset(); }
    void restart() { tracker_ = FaceTracker(options_.tracker); }
    void setScope(const Scope& scope);
    std::optional<RgbaImage> preprocessed();

    [[nodiscard]] const MethodPtr& method() const { return method_; }
    [[nodiscard]] const Engine& engine() const { return engine_; }
    /// It is replaced when the engine moves to another device.
    [[nodiscard]] const Preprocessor& preprocessor() const { return *preprocessor_; }
    [[nodiscard]] const Measurements& measurements() const { return measurements_; }
    /// The last picture as the engine got it, which may point into that picture's pixels. It is not set by a call that
    /// follows `expect`.
    [[nodiscard]] Frame& frame() { return frame_; }
    /// A job for that frame which has no query yet.
    [[nodiscard]] Job emptyJob() const { return {method_, frameScope_, frame_.size()}; }
    /// A face of the last picture in the pixels of the frame.
    [[nodiscard]] Face inFrame(const Face& face) const;

    bool timed = false;  ///< Each step is timed, which can slow a GPU down.
    /// If set, small photos share a GPU's work with those of other searches, which must have the same options.
    std::shared_ptr<PhotoQueue> photoQueue;

private:
    void fitPreprocessor();
    /// Whether a picture goes to a GPU just as it is, so that it can go before its turn.
    [[nodiscard]] bool canGoEarly(const Picture& picture) const;
    /// `detect`, with the expected pictures in flight.
    std::vector<Face> detectAhead(const Picture& picture);
    void preprocess(const Picture& picture);
    /// Preprocesses the picture, lets `find` search the frame that results, and takes its faces back to the picture.
    std::vector<Face> process(const Picture& picture, bool again, const std::function<std::vector<Face>()>& find);
    /// Runs a job. The result answers its queries, if need be by a further job, for as long as this one lives.
    FaceTracker::Answers run(const Job& job);

    PipelineOptions options_;
    MethodPtr method_;
    Scope scope_;
    AutomaticEngine engine_;
    std::shared_ptr<gpu::Device> preprocessorDevice_;
    std::unique_ptr<Preprocessor> preprocessor_;
    FaceTracker tracker_;

    std::vector<PicturePtr> expected_;
    PicturePtr announced_;  ///< The next picture, which a GPU may be uploading already.
    FramesInFlight inFlight_;
    Array processed_;
    std::variant<GreyView, ResidentGrey> grey_;
    Frame frame_;
    Scope frameScope_;
    double across_ = 1;  ///< By how much preprocessing has stretched the picture.
    double down_ = 1;
    Measurements measurements_;
};

}  // namespace rankface
