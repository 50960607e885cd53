#pragma once

#include "detector/engine/automatic_engine.hpp"
#include "detector/search/prepared_frame.hpp"

namespace rankface {

namespace tracking {
class QuickTracking;
}

/// Takes pictures through preprocessing and an engine, and gives their faces in the pictures' own pixels. It remembers
/// no picture and no face. `Detector` wraps it for users. Use it from one thread at a time.
class Search {
public:
    Search(const Model& model, const PipelineOptions& options, DevicePolicy policy = {});

    /// Preprocesses a picture, which must outlive the result. The scope is the one that is set now.
    std::unique_ptr<PreparedFrame> prepare(const Picture& picture);

    /// Starts the search that the options describe, and waits for nothing. Several frames may be in flight.
    Ticket submit(PreparedFrame& frame);
    /// Waits for that search. The faces are best first, and numbered from 1.
    std::vector<Face> collect(PreparedFrame& frame, Ticket ticket);
    /// How many frames are worth submitting beyond the one that is collected next.
    [[nodiscard]] int lookAhead() const;
    std::vector<Face> detect(PreparedFrame& frame) { return collect(frame, submit(frame)); }
    std::vector<Face> detect(const Picture& picture) { return detect(*prepare(picture)); }

    /// Another search than the options describe, with the same model and on the same engine.
    struct Request {
        MethodPtr method;
        std::vector<double> angles{};  ///< At which to search the picture.
        std::vector<Face> known{};     ///< Faces to look for near these places, unless that search finds them.
        std::optional<std::vector<Rect>> regions{};  ///< If set, only faces that reach into these need be found.
        std::optional<double> widestFace{};          ///< Wider ones need not be found.
        std::optional<double> threshold{};           ///< In place of the method's.
    };
    /// The faces that the search finds, best first, and then the other known ones that were found. None has an id.
    std::vector<Face> find(PreparedFrame& frame, const Request& request);

    /// Searches where the tracker wants it, and gives the tracker the result.
    std::vector<Face> track(PreparedFrame& frame, tracking::QuickTracking& tracker, double time);
    std::vector<Face> withLandmarks(const Picture& picture, std::vector<Face> faces);

    /// Applies to the frames that are prepared from now on.
    void setScope(const Scope& scope);
    /// Null if there was no preprocessing.
    PicturePtr preprocessed(const PreparedFrame& frame);
    /// A job for the frame that has no query yet.
    [[nodiscard]] Job emptyJob(const PreparedFrame& frame) const { return frame.emptyJob(method_); }

    [[nodiscard]] const MethodPtr& method() const { return method_; }
    [[nodiscard]] const Engine& engine() const { return engine_; }
    /// It is replaced when the engine moves to another device.
    [[nodiscard]] const Preprocessor& preprocessor() const { return *preprocessor_; }

    bool timed = false;  ///< Each step is timed, which can slow a GPU down.

private:
    /// Gives the faces that answer a query of a job.
    using Answers = std::function<std::vector<Face>(int query)>;

    /// The preprocessor for the device that the engine is on now.
    Preprocessor& currentPreprocessor();
    /// Runs work that uses the engine. If the GPU fails and the options allow it, the frame is prepared again on the
    /// CPU, and the work is repeated there.
    void withFallback(PreparedFrame& frame, const std::function<void()>& work);
    Ticket submitJob(PreparedFrame& frame, Job job);
    Result collectJob(PreparedFrame& frame, Ticket ticket);
    [[nodiscard]] Job wholeFrameJob(const PreparedFrame& frame) const;
    /// Runs a job. The result answers its queries, if need be by a further job, for as long as this one lives.
    Answers run(PreparedFrame& frame, const Job& job);
    /// `find`, with the request and the faces in the frame's pixels, and without regard to a seam.
    std::vector<Face> findInFrame(PreparedFrame& frame, const Request& request);
    /// The faces that the seam of a panorama cuts in two. See `facesOnSeam`.
    std::vector<Face> searchSeam(const PreparedFrame& frame, const MethodPtr& method,
                                 const std::vector<double>& angles);
    /// Puts those faces in place of their halves, if the frame has a seam.
    std::vector<Face> joinedAtSeam(const PreparedFrame& frame, const Request& request, std::vector<Face> faces);

    PipelineOptions options_;
    MethodPtr method_;
    Scope scope_;
    AutomaticEngine engine_;
    std::shared_ptr<gpu::Device> preprocessorDevice_;
    std::unique_ptr<Preprocessor> preprocessor_;
};

}  // namespace rankface
